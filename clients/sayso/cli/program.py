"""Runs a command, and turns whatever goes wrong into a sentence and an exit status."""

import gc
import io
import sys
from collections.abc import Callable
from functools import partial

import grpc

from sayso.cli.output import ExitStatus, tell
from sayso.cli.shortcuts import shortcut
from sayso.errors import ClientError, explain

_STATUS_OF_CODE = {
    grpc.StatusCode.INVALID_ARGUMENT: ExitStatus.WRONG_USAGE,
    grpc.StatusCode.PERMISSION_DENIED: ExitStatus.REFUSED,
}


def run() -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    command = shortcut(sys.argv[1:]) or _in_full(sys.argv[1:])
    gc.freeze()
    gc.enable()
    try:
        command()
    except SystemExit as leaving:
        return int(leaving.code or 0)
    except grpc.RpcError as error:
        tell(explain(error))
        return _STATUS_OF_CODE.get(error.code(), ExitStatus.FAILED)
    except UnicodeEncodeError as error:
        # Only paths travel as bytes. All other arguments go into protobuf strings.
        tell(f'"{error.object}" is not valid UTF-8. Describe such a file, or give a part of its name.')
        return ExitStatus.WRONG_USAGE
    except BrokenPipeError:  # Its reader has seen enough.
        return ExitStatus.FAILED
    except (ClientError, OSError) as error:
        tell(str(error))
        return ExitStatus.FAILED
    return ExitStatus.DONE


def _in_full(arguments: list[str]) -> Callable[[], object]:
    from sayso.cli.app import build_app

    return partial(build_app(*arguments[:1]), arguments, prog_name="sayso")
