"""The two clocks that automations go by."""

import time
from datetime import datetime


def local() -> datetime:
    """As on the wall. It jumps with summer time, with travel, and when it is set."""
    time.tzset()  # Or a daemon would keep the time zone that it started in.
    return datetime.now()


def steady() -> float:
    """Seconds that never jump."""
    return time.monotonic()
