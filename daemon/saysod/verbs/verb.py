"""A verb is its typed arguments. Its grammar, JSON schema, help and policy entry all derive from them."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Annotated, ClassVar

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from saysod.forms import Form
from saysod.gate.policy import Group
from saysod.selection.templates import check_template
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Result
from saysod.workspace.scope import as_on_disk

# In this order, as pydantic's own check of a length takes only valid Unicode.
Name = Annotated[str, AfterValidator(as_on_disk), Field(min_length=1)]
Template = Annotated[str, Form.TEMPLATE, AfterValidator(check_template)]
Request = Annotated[str, Form.REQUEST]

_PATH_ARGUMENTS = ("to", "into", "path", "inside", "paths", "described")


class Verb(BaseModel):
    """An argument called `files` is a Selector. The first line of the docstring is the verb's help."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    verb: ClassVar[str]
    group: ClassVar[Group | None] = Group.FILES
    changes_files: ClassVar[bool] = False
    edits: ClassVar[bool] = False
    """It changes what its files hold, and leaves them where they are."""
    acts_outside: ClassVar[bool] = False
    """It goes through `Gate.act`."""
    always_asks: ClassVar[bool] = False
    """Even on Allow."""
    leads: ClassVar[bool] = False
    """The task rehearses only this step, which decides what becomes of the others."""
    secrets: ClassVar[tuple[str, ...]] = ()
    """Arguments that the ledger leaves out. It then leaves out the task's result too."""
    examples: ClassVar[str] = ""
    """For the planner: a request on one line, and its call, indented, on the next."""

    def whole_plan(self, plan: Sequence["Verb"], rehearsal: Rehearsal) -> Sequence["Verb"]:
        """A verb that leads may fill in the steps that it stands for, so that the policy and the card see them."""
        return plan

    def check(self, rehearsal: Rehearsal) -> None:
        """Refuse what can be refused before any step runs, so that not even a command's card comes first."""
        for holder in (self, getattr(self, "files", None)):
            for name in _PATH_ARGUMENTS:
                paths = getattr(holder, name, None) or []
                for path in [paths] if isinstance(paths, str) else paths:
                    rehearsal.stage.scope.locate(path)

    def changes(self) -> bool:
        """Some verbs that only read also save their result, if given somewhere to."""
        return self.changes_files

    @abstractmethod
    def rehearse(self, rehearsal: Rehearsal) -> Result:
        """Work on the stage. Only the committer touches the workspace."""

    @classmethod
    def description(cls) -> str:
        return (cls.__doc__ or "").partition("\n")[0]
