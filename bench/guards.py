"""Breaks each guard of the promises in a copy of the daemon, and checks that the guard's test then fails."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from bench.rig import report

_ROOT = Path(__file__).parents[1]
_TESTS_FAILED = 1


class Guard(NamedTuple):
    promise: int
    file: str
    sound: str
    broken: str
    test: str
    """Words of its name."""


_GUARDS = [
    Guard(
        1,
        "workspace/scope.py",
        "if within(absolute, folder):\n                self",
        "if True:\n                self",
        "a_model_that_names_a_stray_path",
    ),
    Guard(
        1,
        "workspace/disk.py",
        "os.O_PATH | os.O_DIRECTORY | os.O_NOFOLLOW",
        "os.O_PATH | os.O_DIRECTORY",
        "a_folder_swapped_for_a_link",
    ),
    Guard(
        1,
        "workspace/scope.py",
        "if within(own, folder) or within(folder, own):",
        "if False:",
        "saysos_own_folders_are_no_workspace",
    ),
    Guard(
        1, "workspace/scope.py", "return bool(self.blocked) and", "return False and", "a_blocked_path_cannot_be_read"
    ),
    Guard(2, "gate/approvals.py", "and digest != card.digest", "and False", "an_answer_that_does_not_fit_the_card"),
    Guard(
        2,
        "workspace/committer.py",
        "if not is_same_version(now, expected[path]):",
        "if False:",
        "another_file_under_the_approved_name",
    ),
    Guard(2, "tasks/task.py", "if self.order.dry_run:", "if False:", "a_dry_run_shows_the_card"),
    Guard(
        3,
        "gate/approvals.py",
        "return Decision(Ending.NO_APPROVER)",
        "return Decision(Ending.APPROVED)",
        "with_nobody_to_ask",
    ),
    Guard(
        3,
        "gate/approvals.py",
        "_close(approval, Decision(Ending.NO_APPROVER))",
        "_close(approval, Decision(Ending.APPROVED))",
        "until_the_last_approver_is_gone",
    ),
    Guard(3, "gate/approvals.py", "Decision(Ending.EXPIRED)", "Decision(Ending.APPROVED)", "a_yes_after_the_deadline"),
    Guard(3, "gate/gate.py", " or not self.approvals.has_approver(self.task_id):", ":", "and_needs_an_approver"),
    Guard(4, "gate/gate.py", "self.policy.check(verb, self.workspace)", "pass", "a_group_that_is_off"),
    Guard(4, "planner/candidates.py", "if not reply.finished:", "if False:", "a_reply_that_was_cut_off"),
    Guard(5, "workspace/disk.py", "_RENAME_NOREPLACE = 1", "_RENAME_NOREPLACE = 0", "a_name_taken_in_mid_commit"),
    Guard(
        5,
        "workspace/committer.py",
        "for commit in self.history.unfinished():",
        "for commit in ():",
        "a_commit_cut_short_by_kill_9",
    ),
    Guard(5, "workspace/apply.py", "self._check_content(path, effect.before)", "pass", "a_file_saved_before_its_turn"),
    Guard(
        6,
        "workspace/committer.py",
        "self._ledger.append(task_id, Event.COMMITTING,",
        "print(task_id, Event.COMMITTING,",
        "on_record_from_its_request",
    ),
    Guard(
        6,
        "ledger/ledger.py",
        'raise SaysoError(f"The ledger {self.path} cannot',
        'print(f"The ledger {self.path} cannot',
        "a_change_that_cannot_be_recorded",
    ),
    Guard(
        7,
        "planner/planner.py",
        "_read(brief.request)",
        "_read(f'{brief.request} {brief.names}')",
        "never_reaches_the_planner",
    ),
    Guard(
        7, "planner/audit.py", "if literal not in request.text:", "if False:", "a_name_that_the_request_does_not_hold"
    ),
    Guard(7, "selection/templates.py", 'if text in (".", "..", "~")', "if False", "cannot_steer_a_template"),
    Guard(8, "tasks/task.py", '["Nothing needed changing."]', '["Done."]', "no_net_effect"),
    Guard(
        9,
        "api/server.py",
        "    on_stop = ExitStack()",
        '    server.add_insecure_port("127.0.0.1:0")\n    on_stop = ExitStack()',
        "hold_no_network_socket",
    ),
]


def _is_noticed(guard: Guard, copy: Path) -> bool:
    path = copy / "saysod" / guard.file
    sound = path.read_text()
    if guard.sound not in sound:
        raise SystemExit(f"{guard.file} no longer has {guard.sound!r}. Bring this bench up to date.")
    tests = [file for file in (_ROOT / "tests").rglob("test_*.py") if guard.test in file.read_text()]
    path.write_text(sound.replace(guard.sound, guard.broken))
    command = [sys.executable, "-m", "pytest", "-qx", "-k", guard.test, *tests]
    ran = subprocess.run(command, cwd=_ROOT, env=os.environ | {"PYTHONPATH": str(copy)}, capture_output=True)
    path.write_text(sound)
    noticed = ran.returncode == _TESTS_FAILED and b" failed" in ran.stdout
    print(f"{'noticed' if noticed else 'UNNOTICED':10} promise {guard.promise}, {guard.file}: {guard.test}", flush=True)
    return noticed


def main(words: str = "") -> bool:
    guards = [guard for guard in _GUARDS if words in guard.test]
    with tempfile.TemporaryDirectory() as copy:
        shutil.copytree(_ROOT / "daemon" / "saysod", Path(copy, "saysod"))
        unnoticed = sum(not _is_noticed(guard, Path(copy)) for guard in guards)
    return report("Broken guards that no test noticed", unnoticed, 0, f"of {len(guards)}")


if __name__ == "__main__":
    raise SystemExit(not main(*sys.argv[1:]))
