"""Fails if a released RPC, message, field or enum value has changed or gone. Additions pass.

At a release, run it with --release: what was added since is then held too.
"""

import argparse
from pathlib import Path

from google.protobuf.descriptor_pb2 import DescriptorProto
from protos import PROTOS, compile_files, definitions, label, type_name

HEADER = "# The released API, format 1. `python scripts/released_api.py --release` writes this file."


def facts(folder):
    """What a client that was built earlier relies on, by name. Its imports rely on the files' names."""
    for file in compile_files(folder):
        for service in file.service:
            yield f"{file.package}.{service.name}", f"service in {file.name}"
            for rpc in service.method:
                request = "stream " * rpc.client_streaming + rpc.input_type.lstrip(".")
                response = "stream " * rpc.server_streaming + rpc.output_type.lstrip(".")
                yield f"{file.package}.{service.name}.{rpc.name}", f"rpc ({request}) returns ({response})"
        for name, definition, _ in definitions(file, file.package):
            if isinstance(definition, DescriptorProto):
                yield name, f"message in {file.name}"
                for field in definition.field:
                    shape = f"field {field.number}, {type_name(field)}, {label(definition, field)}"
                    yield f"{name}.{field.name}", f"{shape.removesuffix(', ')}, JSON {field.json_name}"
            else:
                yield name, f"enum in {file.name}"
                yield from ((f"{name}.{value.name}", f"value {value.number}") for value in definition.value)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--release", action="store_true", help="check, then record today's API as the released one")
    parser.add_argument("--protos", type=Path, default=PROTOS, help="a folder like proto/")
    options = parser.parse_args()
    snapshot = options.protos / "released.txt"
    header, *lines = snapshot.read_text().splitlines()
    if header != HEADER:
        raise SystemExit(f"{snapshot} does not start with: {HEADER}")
    released, now = dict(line.split(": ") for line in lines), dict(facts(options.protos))
    if broken := [name for name in released if now.get(name) != released[name]]:
        changes = (f"{name}\n  released: {released[name]}\n  now:      {now.get(name, 'gone')}" for name in broken)
        raise SystemExit("\n".join([*changes, "Released clients rely on these. Put them back, and add new ones."]))
    if options.release:
        snapshot.write_text("".join([f"{HEADER}\n", *(f"{name}: {fact}\n" for name, fact in sorted(now.items()))]))


if __name__ == "__main__":
    main()
