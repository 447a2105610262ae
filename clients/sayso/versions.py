"""A daemon outlives an upgrade, so it may be of another version than its client."""

from importlib import metadata

from google.protobuf.message import Message
from grpc_reflection.v1alpha.proto_reflection_descriptor_database import ProtoReflectionDescriptorDatabase

from sayso.client import Client
from sayso.errors import DAEMON_IS_OLDER, ClientError

VERSION = metadata.version("sayso")


def version_notice(client: Client) -> str:
    """Empty if the two agree. Otherwise work goes on, since the API only grows."""
    running = client.status().version
    if running == VERSION:
        return ""
    return (
        f"The running daemon is Sayso {running}, and this client is {VERSION}. "
        "Run `sayso daemon stop` and start this client again, so that the two match."
    )


def require_understood(client: Client, request: Message) -> None:
    """An older daemon passes over the fields that it does not know, and one of them may be a safeguard."""
    file = ProtoReflectionDescriptorDatabase(client.channel).FindFileContainingSymbol(request.DESCRIPTOR.full_name)
    known = {field.name for each in file.message_type if each.name == request.DESCRIPTOR.name for field in each.field}
    if any(field.name not in known for field, _ in request.ListFields()):
        raise ClientError(DAEMON_IS_OLDER)
