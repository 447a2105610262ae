"""Compiles the .proto files into descriptors, for the scripts that document and guard the API."""

import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from google.protobuf.descriptor_pb2 import DescriptorProto, FieldDescriptorProto, FileDescriptorSet

PROTOS = Path(__file__).parents[1] / "proto"


def compile_files(folder=PROTOS):
    names = sorted(str(path.relative_to(folder)) for path in folder.glob("sayso_api/**/*.proto"))
    with tempfile.NamedTemporaryFile() as output:
        command = ["-m", "grpc_tools.protoc", "-I.", "--include_source_info", f"--descriptor_set_out={output.name}"]
        if subprocess.run([sys.executable, *command, *names], cwd=folder).returncode:
            raise SystemExit(f"The .proto files in {folder} do not compile.")
        return FileDescriptorSet.FromString(output.read()).file


def definitions(holder, prefix, path=()) -> Iterator[tuple]:
    """Each message and enum within a file or message, as (full name, descriptor, its path in the source info)."""
    kinds = ("nested_type" if isinstance(holder, DescriptorProto) else "message_type", "enum_type")
    for kind in kinds:
        for place, each in members(holder, kind, path):
            yield f"{prefix}.{each.name}", each, place
            if isinstance(each, DescriptorProto):
                yield from definitions(each, f"{prefix}.{each.name}", place)


def members(holder, kind, path=()):
    """The items of one of a descriptor's lists, each after its path in the source info."""
    number = holder.DESCRIPTOR.fields_by_name[kind].number
    return [((*path, number, index), each) for index, each in enumerate(getattr(holder, kind))]


def type_name(field):
    return field.type_name.lstrip(".") or FieldDescriptorProto.Type.Name(field.type).removeprefix("TYPE_").lower()


def label(message, field):
    """Whether the field is repeated, optional or part of a oneof; else empty."""
    if field.proto3_optional:
        return "optional"
    if field.HasField("oneof_index"):
        return f"oneof {message.oneof_decl[field.oneof_index].name}"
    return "repeated" if field.label == field.LABEL_REPEATED else ""
