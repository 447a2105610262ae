import pytest

from driver import alone
from stand_in import sayso, stand_in

__all__ = ["alone", "sayso", "stand_in"]


@pytest.fixture(scope="module")
def anyio_backend():
    return "asyncio"
