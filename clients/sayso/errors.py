"""What can go wrong between a client and the daemon, in words for the user."""

from collections.abc import Iterator
from contextlib import contextmanager

import grpc

DAEMON_IS_OLDER = "The running daemon is older than this client. Run `sayso daemon stop`, then try again."


class ClientError(Exception):
    """The message names the cause and the next step."""


def explain(error: grpc.RpcError) -> str:
    match error.code():
        case grpc.StatusCode.UNAVAILABLE | grpc.StatusCode.CANCELLED:
            return "The daemon went away. `sayso log` shows how far it got; the next command starts it again."
        case grpc.StatusCode.DEADLINE_EXCEEDED:
            return "The daemon is running but does not answer. End the saysod process, then try again."
        case grpc.StatusCode.UNIMPLEMENTED:
            return DAEMON_IS_OLDER
        case _:
            return error.details() or error.code().name


@contextmanager
def explained() -> Iterator[None]:
    """Raises gRPC's errors as ClientError."""
    try:
        yield
    except grpc.RpcError as error:
        raise ClientError(explain(error)) from error
