"""A step's say in how its task is settled, beyond the changes that it rehearses."""

from saysod.gate.approvals import Ending
from saysod.workspace.changes import Proposal


class Rider:
    """This one adds nothing. A plan that is rehearsed again gets a new one, and only the last is heard."""

    pledge = ""
    """What a yes agrees to besides the changes. With one, there is a card even if no file changes."""

    def permits(self, proposal: Proposal) -> bool:
        """Whether the user has allowed these changes in advance."""
        return False

    def before_commit(self, proposal: Proposal) -> None:
        """If this raises, nothing is committed."""

    def fulfil(self) -> list[str]:
        """Keeps the pledge, after the yes and any commit. Returns lines for the receipt."""
        return []

    def ended(self, status: str, message: str, ending: Ending | None) -> None:
        """However the task ended. `ending` is that of its last card."""
