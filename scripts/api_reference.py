"""Prints docs/api.md: an introduction, then every service and message with the comments of its .proto file."""

from google.protobuf.descriptor_pb2 import DescriptorProto
from protos import compile_files, definitions, label, members, type_name

INTRODUCTION = """\
# The gRPC API

`make generate` writes this page from the files in `proto/sayso_api/v1/`. For Python there is a [library](library.md).

## Connecting

The daemon listens on a Unix socket that only its owner can open: `~/.local/state/sayso/run/saysod.sock`, or
`$SAYSO_HOME/run/saysod.sock`. A path too long for a socket moves to a folder under `/tmp`. `sayso daemon start` starts
the daemon. It offers the standard health and reflection services, so `grpcurl` needs no `.proto` files:

```sh
socket=unix://${SAYSO_HOME:-$HOME/.local/state/sayso}/run/saysod.sock
grpcurl -plaintext "$socket" list
grpcurl -plaintext "$socket" sayso_api.v1.DaemonService/GetStatus
```

Paths are `bytes`, which JSON spells in base64. Keep reading an open stream, also while you wait for the user: a client
that does not answer the daemon's pings is dropped after about 15 seconds.

## Errors

A task that is refused or fails ends in a `TaskResult`. Anything else is a status, whose details are meant for the user.

| Status | Meaning |
| --- | --- |
| `INVALID_ARGUMENT` | A bad value |
| `PERMISSION_DENIED` | Refused by the policy or a promise |
| `NOT_FOUND` | The daemon no longer holds that session or card |
| `FAILED_PRECONDITION` | The card was closed already, or one of Sayso's own files cannot be used |
| `RESOURCE_EXHAUSTED` | Too many tasks, or the client fell behind its stream |
| `UNAVAILABLE` | The daemon is not running, or has stopped. Its open cards were denied. |
| `UNIMPLEMENTED` | The daemon is older than the client. `sayso daemon stop` lets the new one start. |

## Compatibility

The API only grows. Pass over the events and fields that you do not know, and never approve a card of an unknown kind.
An older daemon passes over new fields likewise: before you rely on one, look for it by reflection.

`proto/released.txt` lists every released RPC, field and enum value, and `make lint` fails if one is removed, renamed,
renumbered or retyped, or if the stubs or this page differ from the `.proto` files. At a release,
`python scripts/released_api.py --release` adds what is new to the list.
"""


def sections(file):
    comments = {
        tuple(place.path): " ".join(f"{place.leading_comments} {place.trailing_comments}".split())
        for place in file.source_code_info.location
    }
    yield f"## {file.name.rpartition('/')[2]}"
    for path, service in members(file, "service"):
        yield from (f"### {service.name}", comments[path])
        rows = [(*signature(rpc), comments[place]) for place, rpc in members(service, "method", path)]
        yield table(["RPC", "Request", "Response", "Notes"], rows)
    for name, definition, path in definitions(file, file.package):
        if not isinstance(definition, DescriptorProto):
            values = members(definition, "value", path)
            rows = [(f"`{value.name}`", value.number, comments[place]) for place, value in values]
            yield from (f"### {short(name)}", comments[path], table(["Value", "Number", "Notes"], rows))
        elif not definition.options.map_entry:
            rows = [
                (f"`{field.name}`", field.number, field_type(definition, field), comments[place])
                for place, field in members(definition, "field", path)
            ]
            yield from (f"### {short(name)}", comments[path])
            yield table(["Field", "Number", "Type", "Notes"], rows) if rows else "No fields."
            for place, oneof in members(definition, "oneof_decl", path):
                yield comments.get(place) and f"`{oneof.name}`: {comments[place]}"


def signature(rpc):
    return f"`{rpc.name}`", link(rpc.input_type, rpc.client_streaming), link(rpc.output_type, rpc.server_streaming)


def field_type(message, field):
    for entry in message.nested_type:
        if entry.options.map_entry and field.type_name.endswith(f".{message.name}.{entry.name}"):
            return "map of {} to {}".format(*(link(type_name(side)) for side in entry.field))
    return ", ".join(filter(None, [link(type_name(field)), label(message, field)]))


def short(name):
    return name.lstrip(".").removeprefix("sayso_api.v1.")


def link(name, streams=False):
    is_ours = short(name) != name.lstrip(".")
    target = f"[{short(name)}](#{short(name).replace('.', '').lower()})" if is_ours else name.lstrip(".")
    return "stream of " * streams + target


def table(headings, rows):
    lines = [headings, ["---"] * len(headings), *rows]
    return "\n".join("| " + " | ".join(str(cell).replace("|", "\\|") for cell in line) + " |" for line in lines)


print(INTRODUCTION.rstrip(), *(part for file in compile_files() for part in sections(file) if part), sep="\n\n")
