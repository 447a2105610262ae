"""The `sayso` program."""

_INTERRUPTED = 130


def main() -> int:
    try:
        # Imported here, so that Ctrl-C during start-up prints no traceback.
        from sayso.cli.program import run

        return run()
    except KeyboardInterrupt:
        return _INTERRUPTED
