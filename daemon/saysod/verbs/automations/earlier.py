"""The "that" of "keep doing that"."""

from itertools import dropwhile

from saysod.errors import Question
from saysod.ledger.ledger import Event
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.verb import Verb


def earlier_steps(rehearsal: Rehearsal) -> list[Verb]:
    """Those of the request before in a chat, or else of the user's last task in the folder."""
    steps = [call.build() for call in rehearsal.earlier_calls]
    if not any(step.changes() for step in steps) or any(step.verb == "keep_doing" for step in steps):
        steps = _last_task(rehearsal)
    if any(step.verb == "use_tool" for step in steps):
        raise Question("A custom tool cannot be repeated. Say its steps as one request.")
    # A correction begins by taking back what it corrects.
    steps = [step for step in dropwhile(lambda step: step.verb == "undo", steps) if not step.leads]
    if not steps:
        raise Question("What should I keep doing? There is no earlier task here to repeat.")
    return steps


def _last_task(rehearsal: Rehearsal) -> list[Verb]:
    from saysod.verbs.plans import build_step  # It needs every verb, this one among them.

    history = rehearsal.services.history
    commits = [commit.task_id for commit in history.newest(rehearsal.stage.scope.workspace) if not commit.is_undo]
    wanted, plans = set(commits), {}
    for _, record in rehearsal.gate.ledger.read():
        if record["event"] == Event.PLANNED and record["task"] in wanted:
            plans[record["task"]] = record
    for task_id in commits:
        if task_id in plans and "run_automation" not in plans[task_id]["facts"]["verbs"]:
            calls = [] if history.undone_items(task_id) else plans[task_id].get("text", {}).get("plan", [])
            return [build_step(call, number) for number, call in enumerate(calls, 1)]
    return []
