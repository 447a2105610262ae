"""saysod: runs the daemon in the foreground."""

import argparse
import logging
import sys

from sayso_api.locations import Locations
from saysod.api.server import run
from saysod.errors import SaysoError


def main() -> None:
    argparse.ArgumentParser("saysod", description="Run Sayso's daemon. `sayso` starts it when needed.").parse_args()
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s")
    try:
        if not run(Locations.from_environment()):
            logging.info("Another daemon is running already.")
    except (SaysoError, OSError) as error:
        sys.exit(f"saysod cannot start: {error}")


if __name__ == "__main__":
    main()
