"""Runs a command, and turns whatever goes wrong into a sentence and an exit status."""

import io
import sys

import grpc

from sayso.cli.app import app
from sayso.cli.output import ExitStatus, tell
from sayso.errors import ClientError, explain

_STATUS_OF_CODE = {
    grpc.StatusCode.INVALID_ARGUMENT: ExitStatus.WRONG_USAGE,
    grpc.StatusCode.PERMISSION_DENIED: ExitStatus.REFUSED,
}


def run() -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        app(prog_name="sayso")
    except SystemExit as leaving:
        return int(leaving.code or 0)
    except grpc.RpcError as error:
        tell(explain(error))
        return _STATUS_OF_CODE.get(error.code(), ExitStatus.FAILED)
    except UnicodeEncodeError as error:
        # Only paths travel as bytes. All other arguments go into protobuf strings.
        tell(f'"{error.object}" is not valid UTF-8. Describe such a file, or give a part of its name.')
        return ExitStatus.WRONG_USAGE
    except (ClientError, OSError) as error:
        tell(str(error))
        return ExitStatus.FAILED
    return ExitStatus.DONE
