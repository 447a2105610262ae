from saysod.errors import Question
from saysod.gate.policy import Group
from saysod.sandbox.running import require_shell
from saysod.selection.selector import Selector
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Files, Result
from saysod.verbs.system.checking import approved_trial
from saysod.verbs.system.scripts import one_script
from saysod.verbs.verb import Verb


class FixScript(Verb):
    """Run a failing script in a sandbox, and have the model correct it until it runs."""

    verb = "fix_script"
    group = Group.SHELL
    changes_files = True
    always_asks = True

    files: Selector

    def check(self, rehearsal: Rehearsal) -> None:
        super().check(rehearsal)
        require_shell()

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        script = one_script(rehearsal, self.files)
        rehearsal.stage.scope.check_writable(script.path)
        trial = approved_trial(rehearsal, script)
        if not (fault := trial.fault()):
            raise Question(f"{script.path} runs without an error, so nothing was changed. What should be different?")
        trial.mend(fault)
        return Files([script])
