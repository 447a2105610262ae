"""Counts, sizes, times and enums as people read them."""

from datetime import datetime

from google.protobuf.timestamp_pb2 import Timestamp


def enum_word(name: str) -> str:
    """STATUS_NEEDS_INFORMATION becomes needs_information."""
    return name.partition("_")[2].lower()


def local_time(time: Timestamp) -> str:
    return f"{datetime.fromtimestamp(time.seconds):%Y-%m-%d %H:%M:%S}"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def size(byte_count: int) -> str:
    return f"{byte_count / 1e9:.1f} GB" if byte_count >= 1e9 else f"{byte_count / 1e6:.0f} MB"
