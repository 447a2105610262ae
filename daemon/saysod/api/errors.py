"""Where the daemon's errors become gRPC status codes."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import aclosing, asynccontextmanager
from typing import Any

import grpc

from saysod.api.streams import FellBehind
from saysod.errors import Refusal, SaysoError
from saysod.gate.approvals import TooLate
from saysod.storage import Unreadable
from saysod.wording import valid_unicode

_MOST_DETAIL_BYTES = 2000  # They travel in a header.


class NotFound(SaysoError):
    """The id names nothing that the daemon still holds."""


class Busy(SaysoError):
    """Too much is going on at once."""


_CODES = {
    NotFound: grpc.StatusCode.NOT_FOUND,
    Busy: grpc.StatusCode.RESOURCE_EXHAUSTED,
    FellBehind: grpc.StatusCode.RESOURCE_EXHAUSTED,
    TooLate: grpc.StatusCode.FAILED_PRECONDITION,
    Unreadable: grpc.StatusCode.FAILED_PRECONDITION,
    OSError: grpc.StatusCode.FAILED_PRECONDITION,
    Refusal: grpc.StatusCode.PERMISSION_DENIED,
    SaysoError: grpc.StatusCode.INVALID_ARGUMENT,
}


@asynccontextmanager
async def _as_status(context: Any) -> AsyncIterator[None]:
    try:
        yield
    except (SaysoError, OSError) as error:
        code = next(code for kind, code in _CODES.items() if isinstance(error, kind))
        await context.abort(code, valid_unicode(str(error)).encode()[:_MOST_DETAIL_BYTES].decode(errors="ignore"))


class ErrorsAsStatus(grpc.aio.ServerInterceptor):
    async def intercept_service(
        self, continuation: Callable[[grpc.HandlerCallDetails], Awaitable[Any]], details: grpc.HandlerCallDetails
    ) -> Any:
        handler = await continuation(details)
        if not handler or not details.method.startswith("/sayso_api."):
            return handler

        async def unary(request: object, context: object) -> object:
            async with _as_status(context):
                return await handler.unary_unary(request, context)

        async def stream(request: object, context: Any) -> None:
            # Written here, not yielded, so that the handler is closed the moment its client goes.
            async with _as_status(context), aclosing(handler.unary_stream(request, context)) as responses:
                async for response in responses:
                    await context.write(response)

        return (
            handler._replace(unary_stream=stream) if handler.response_streaming else handler._replace(unary_unary=unary)
        )
