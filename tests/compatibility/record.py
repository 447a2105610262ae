"""Has a release write its folder in releases/. Run it once for each: python tests/compatibility/record.py COMMIT"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import tomllib
from contextlib import suppress
from pathlib import Path

PAPERS = {
    "notes.txt": "Monday\n",
    "old.txt": "Out of date\n",
    "lease.txt": "The rent is 900 a month.\n",
    "Inbox/first.csv": "amount\n1\n",
    "Private/diary.txt": "Dear diary\n",
}
SHELVE = {
    "name": "shelve",
    "description": "Shelve a book",
    "schema": {"type": "object", "properties": {"file": {"type": "string"}}, "required": ["file"]},
    "plan": [{"verb": "move", "files": ["$file"], "to": "Shelf"}],
}
# Between them, the tasks store every kind of effect that can be undone.
TASKS = [
    [{"verb": "replace_text", "files": ["notes.txt"], "old": "Monday", "new": "Friday"}],
    [{"verb": "trash", "files": ["old.txt"]}, {"verb": "write", "path": "Reports/Über.txt", "text": "New"}],
    [{"verb": "copy", "files": ["lease.txt"], "to": "Copies"}],
    [{"verb": "run", "command": "ln -s notes.txt latest && chmod +x lease.txt"}],
    [{"verb": "write", "path": "Drafts/mistake.txt", "text": "Taken back"}],
    [{"verb": "undo"}],
]
AUTOMATIONS = [
    [{"verb": "whenever"}, {"verb": "move", "files": {"kind": "csv", "inside": "Inbox"}, "to": "Tables"}],
    [{"verb": "every", "period": "friday", "time": "17:30"}, {"verb": "trash", "files": ["*.tmp"]}],
]
KEPT = ("config", "state/ledger.*", "state/undo", "state/*.sqlite", "state/mcp/*/tools.json")


def main(commit):
    """Runs this file again, on the release's own code and with the workspace at its fixed path."""
    from release import with_workspace_at_its_path

    with tempfile.TemporaryDirectory() as source, tempfile.TemporaryDirectory() as papers:
        archive = subprocess.run(
            ["git", "archive", commit], cwd=Path(__file__).parents[2], capture_output=True, check=True
        )
        subprocess.run(["tar", "-x", "-C", source], input=archive.stdout, check=True)
        paths = os.pathsep.join(f"{source}/{part}" for part in ("daemon", "clients", "proto", "tests"))
        command = [*with_workspace_at_its_path(papers), sys.executable, __file__, "--from", source]
        subprocess.run(command, env=os.environ | {"PYTHONPATH": paths}, check=True)


def record(source):
    from release import RELEASES, WORKSPACE, flags_in, printed

    import saysod
    from driver import Driver

    assert Path(saysod.__file__).is_relative_to(source)
    target = RELEASES / tomllib.loads((source / "pyproject.toml").read_text())["project"]["version"]
    driver = Driver(Path(tempfile.mkdtemp(dir=source)))
    driver.start()
    try:
        program = Path(__file__).with_name("client_program.py")
        driver.folder = Path(WORKSPACE)
        driver.write(PAPERS | {"server.py": (source / "tests/tool_servers/modern.py").read_text()})
        listings = use_every_store(driver, lambda *arguments: printed(driver, *arguments))
        answers = {command: printed(driver, *command.split()) for command in listings}
    finally:
        driver.stop()
    for path in (path for pattern in KEPT for path in driver.home.glob(pattern)):
        (copy := target / "home" / path.relative_to(driver.home)).parent.mkdir(parents=True, exist_ok=True)
        (shutil.copytree if path.is_dir() else shutil.copyfile)(path, copy)
    shutil.copytree(WORKSPACE, target / "papers", symlinks=True)
    for name, content in {"answers": answers, "flags": flags_in(source)}.items():
        (target / f"{name}.json").write_text(json.dumps(content, indent=1) + "\n")
    (target / "calls.jsonl").write_text("".join(f"{json.dumps(call)}\n" for call in calls_with_every_argument()))
    with tempfile.TemporaryDirectory() as folder:
        driver.start()
        try:
            subprocess.run([sys.executable, program], cwd=folder, env=driver.environment, check=True)
        finally:
            driver.stop()


def use_every_store(driver, sayso):
    """Returns the commands that show what was stored."""
    sayso("config", "set", "undo_days", "36500")
    sayso("config", "set", "web_blocked_sites", "example.org")
    sayso("policy", "enable", "deleting")
    sayso("policy", "allow", "copy", "--folder", driver.folder)
    sayso("policy", "deny", "rename", "--folder", driver.folder)
    sayso("policy", "block", driver.folder / "Private")
    for plan in TASKS:
        driver.done(*plan)
    sayso("log", "forget", driver.done({"verb": "read", "files": ["lease.txt"]}).id)

    server = driver.folder / "server.py"
    driver.sayso("mcp", "add", "garden", "--no-network", "--", "python3", server).check_returncode()
    sayso("mcp", "allow", "garden", "grow")

    (tools := driver.home / "tools.json").write_text(json.dumps([SHELVE]))
    sayso("rules", "add", "Brief", "Keep it short.")
    own = ["--prompt", "You keep books.", "--temperature", "0.5", "--verbs", "move,find", "--tools", tools]
    sayso("agents", "create", "Librarian", *own, "--rules", "Brief", "--servers", "garden")
    sayso("agents", "allow", "Librarian", "shelve")
    sayso("agents", "disable", "Writer")

    with driver.api.session(bytes(driver.folder)) as chat:
        driver.done({"verb": "find", "files": ["lease.txt"]}, session_id=chat.session_id)
        driver.ask("Where is Lisbon?", "Lisbon is in Portugal.", agent="Quick Answer", session_id=chat.session_id)
    sayso("conversations", "search", "Portugal")  # Stores the passages' vectors.

    for plan in AUTOMATIONS:
        driver.done(*plan)
    watching, scheduled = (automation["id"] for automation in sayso("auto", "list"))
    sayso("auto", "allow", watching, "--most", "7")
    sayso("auto", "pause", scheduled)
    return [
        *("history --all", "log", "log verify", "config get undo_days", "config get web_blocked_sites"),
        *("mcp list garden", "rules list", "agents show Librarian", "conversations"),
        *(f"conversations export {chat.conversation_id}", f"auto show {scheduled}", f"auto history {watching}"),
    ]


def calls_with_every_argument():
    """From the planner's examples: the first to use each verb with each argument, and each of a selector's."""
    from saysod.errors import SaysoError
    from saysod.planner.examples import bank
    from saysod.verbs.notation import parse_calls
    from saysod.verbs.plans import as_calls

    seen = set()
    for call in (call for example in bank() for call in parse_calls(example.reply)):
        with suppress(SaysoError):  # It is a correction, or lacks what the planner fills in.
            [spelt] = as_calls([call.build()])
            if new := {*((call.verb, name) for name in spelt), *(spelt.get("files") or ())} - seen:
                seen |= new
                yield spelt


if __name__ == "__main__":
    record(Path(sys.argv[2])) if sys.argv[1] == "--from" else main(sys.argv[1])
