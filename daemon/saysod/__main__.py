"""saysod: runs the daemon in the foreground."""

import argparse
import faulthandler
import logging
import os
import sys
import syslog

from sayso_api.locations import Locations
from saysod.api.server import run
from saysod.errors import SaysoError

_PRIORITIES = {logging.DEBUG: syslog.LOG_DEBUG, logging.INFO: syslog.LOG_INFO, logging.WARNING: syslog.LOG_WARNING}


class JournalFormatter(logging.Formatter):
    """The journal adds the time, and takes each line's priority from its start."""

    def format(self, record: logging.LogRecord) -> str:
        priority = _PRIORITIES.get(record.levelno, syslog.LOG_ERR)
        return "\n".join(f"<{priority}>{line}" for line in super().format(record).splitlines())


def _start_logging() -> None:
    # The variable alone could be inherited from a terminal that systemd started.
    stream = os.fstat(sys.stderr.fileno())
    to_journal = os.getenv("JOURNAL_STREAM") == f"{stream.st_dev}:{stream.st_ino}"
    handler = logging.StreamHandler()
    handler.setFormatter(
        JournalFormatter() if to_journal else logging.Formatter("%(asctime)s %(levelname)s %(message)s")
    )
    logging.basicConfig(level=logging.INFO, handlers=[handler])
    faulthandler.enable()


def main() -> None:
    argparse.ArgumentParser("saysod", description="Run Sayso's daemon. `sayso` starts it when needed.").parse_args()
    _start_logging()
    try:
        locations = Locations.from_environment()
        logging.info("Starting, with the state in %s.", locations.state)
        logging.info("Stopped." if run(locations) else "Another daemon is running already.")
    except (SaysoError, OSError) as error:
        logging.error("saysod cannot start: %s", error)
        sys.exit(1)


if __name__ == "__main__":
    main()
