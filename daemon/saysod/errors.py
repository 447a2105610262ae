"""Errors, sorted by who must act. Each message says what happened and what to do next."""


class SaysoError(Exception):
    """The task cannot be done, for a cause that the message gives the user."""


class Refusal(SaysoError):
    """Doing it would break the policy or a promise."""


class Question(SaysoError):
    """The user has to say more."""

    about = ""
    """Words of the request, whose place the answer can take. They do not come back from a child process."""

    def __init__(self, message: str, about: str = "") -> None:
        super().__init__(message)
        self.about = about


class Doubt(Question):
    """There is a plan, but it may not be what the user meant."""


class Ambiguous(Question):
    """Several files fit words that speak of one."""

    paths: tuple[str, ...] = ()


class NoMatch(Question):
    """Nothing in the folder fits the description."""

    step = 0
    """Its position in the plan."""


class NoneFit(NoMatch):
    """The conditions were understood, and no file meets them. To a search, that is an answer."""


class Cancelled(SaysoError):
    def __init__(self) -> None:
        super().__init__("Cancelled. Nothing was changed.")
