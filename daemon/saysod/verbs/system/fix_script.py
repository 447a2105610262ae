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

    examples = """
Fix report.py
  fix_script("report.py")
parser.py crashes, can you fix it?
  fix_script("parser.py")
Debug the backup script
  fix_script("backup script")
There's a syntax error in game.py, sort it out
  fix_script("game.py")
Repair build.sh so it runs
  fix_script("build.sh")
my import script keeps throwing a KeyError
  fix_script("import script")
Get chart.js working again
  fix_script("chart.js")
Find the bug in totals.py and correct it
  fix_script("totals.py")
that failed, fix it
  fix_script(them)
Work out why sync.py in Scripts is broken and patch it
  fix_script("sync.py", inside="Scripts")
Repariere rechner.py, es stürzt ab
  fix_script("rechner.py")
Arregla el error de calculo.py
  fix_script("calculo.py")
"""
