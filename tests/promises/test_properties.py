"""Plans, noes, edits by hand, undos in any order and restarts leave the folder as the reference model says."""

import itertools
from collections import Counter

from hypothesis import Phase, seed, settings
from hypothesis.stateful import run_state_machine_as_test

from driver import Ended
from promises.machine import UNHURRIED, Chores
from sayso_api.v1.common_pb2 import TaskResult


class OverTheSocket:
    def __init__(self, driver, folder):
        driver.move_to(folder)
        self._driver, self.folder, self.state = driver, folder, driver.locations.state

    def restart(self):
        self._driver.crash()
        self._driver.start()

    def run(self, calls, answer):
        driver, task = self._driver, self._driver.begin(*calls, approver=bool(answer))
        while not isinstance(event := task.next("opened", "result"), TaskResult):
            if (said := answer(driver.changes(event))) == "crash":
                return task.id, "", ""
            driver.answer(event, said) if isinstance(said, str) else driver.answer(event, "drop_items", dropped=[said])
        return task.id, Ended(event, []).status, event.message

    def events(self):
        return [(record.task_id, record.event) for record in self._driver.api.records()]

    def problems(self):
        return list(self._driver.verdict().problems)


def test_any_mix_of_plans_noes_edits_undos_and_restarts_agrees_with_the_reference_model(alone, tmp_path):
    alone.start()
    tally, folders = Counter(), (tmp_path / str(number) for number in itertools.count())
    machine = seed(1)(lambda: Chores(OverTheSocket(alone, next(folders)), tally, most_restarts=1))
    # Shrinking would restart the daemon hundreds of times. `python -m bench.properties` does shrink.
    brief = settings(UNHURRIED, max_examples=4, stateful_step_count=60, phases=[Phase.generate])
    run_state_machine_as_test(machine, settings=brief)
    assert tally["plan, approved"] and tally["undo, approved"] and tally["edit by hand"], tally
