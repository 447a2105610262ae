"""What the command line and the window share in handling agents."""

import itertools
from contextlib import suppress
from pathlib import Path

from sayso_api.v1.agents_pb2 import AgentDefinition, ExportAgentsResponse, ImportAgentsResponse

# Just past the daemon's limit, so that it can name that.
_MOST_BYTES = 1_000_001


def names_in(text: str | None) -> AgentDefinition.Names | None:
    return None if text is None else AgentDefinition.Names(names=filter(None, map(str.strip, text.split(","))))


def read_limited(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(_MOST_BYTES)


def save_export(export: ExportAgentsResponse, to: Path) -> Path:
    """`to` is a folder or a file. A name that is taken gets a number."""
    wanted = path = to / export.file_name if to.is_dir() else to
    numbers = itertools.count(2)
    while True:
        with suppress(FileExistsError), path.open("xb") as file:
            file.write(export.content)
            return path
        path = wanted.with_stem(f"{wanted.stem} ({next(numbers)})")


def import_summary(reply: ImportAgentsResponse) -> str:
    names = ", ".join(agent.definition.name for agent in reply.agents)
    done = f"Imported {names}. Read what you imported: until you trust an agent, it always asks."
    return "\n".join([done if names else "No agent was imported.", *reply.notes])
