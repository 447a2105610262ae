"""Rules that run at set times."""

from datetime import datetime, timedelta

import pytest

from automations.clocked import WEDNESDAY_NOON, every, step
from harness import require_program
from saysod.automations.schedule import Schedule

LOG_A_LINE = {"verb": "append", "files": ["log.txt"], "text": "ran"}


def logging(sayso, trigger):
    """Returns a function that moves the clock and tells how often the rule has run by then."""
    sayso.write({"log.txt": ""})
    sayso.update(sayso.add(trigger, LOG_A_LINE), allow={})
    sayso.connect()

    def runs_by(*moment):
        sayso.set_clock(datetime(*moment))
        sayso.expect_no_card(15, steps=3)
        return sayso.files()["log.txt"].count("ran")

    return runs_by


@pytest.mark.parametrize(
    ("fields", "words", "times"),
    [
        ({"period": "friday"}, "Every Friday at 09:00", ["03-07 09:00", "03-14 09:00"]),
        ({"period": "day", "time": "5:30 p.m."}, "Every day at 17:30", ["03-05 17:30", "03-06 17:30"]),
        ({"period": "day", "time": "12am"}, "Every day at 00:00", ["03-06 00:00"]),
        ({"period": "day", "time": "7", "part": "evening"}, "Every day at 19:00", ["03-05 19:00"]),
        ({"period": "day", "time": "2", "part": "night"}, "Every day at 02:00", ["03-06 02:00"]),
        (
            {"period": "weekday", "time": "8h15"},
            "Every weekday at 08:15",
            ["03-06 08:15", "03-07 08:15", "03-10 08:15"],
        ),
        ({"period": "thursday", "count": 2}, "Every 2 weeks on Thursday at 09:00", ["03-06 09:00", "03-20 09:00"]),
        ({"period": "month", "date": 31}, "Every month on day 31 at 09:00", ["03-31 09:00", "04-30 09:00"]),
        ({"period": "month-end"}, "Every month on its last day at 09:00", ["03-31 09:00", "04-30 09:00"]),
        ({"period": "minute", "count": 45}, "Every 45 minutes", ["03-05 12:45", "03-05 13:30"]),
    ],
)
def test_a_schedule_says_when_it_falls(fields, words, times):
    schedule, moment, found = Schedule(**fields), WEDNESDAY_NOON, []
    for _ in times:
        found.append(f"{(moment := schedule.next_after(moment, WEDNESDAY_NOON)):%m-%d %H:%M}")
    assert (str(schedule), found) == (words, times)


def test_it_runs_when_due_on_the_files_that_fit_then(sayso):
    rule = sayso.add(every("friday"), step("trash", kind="screenshot", older="1 month"))
    sayso.write_aged(40, "Screenshot old.png", "holiday.png", "Album/Screenshot kept.png")
    sayso.write_aged(3, "Screenshot new.png")
    sayso.connect()
    sayso.set_clock(datetime(2025, 3, 7, 8, 58))
    sayso.expect_no_card()
    sayso.set_clock(datetime(2025, 3, 7, 9))
    assert sayso.approve_next()[1:] == [("trash", "Screenshot old.png", "Trash/Screenshot old.png")]
    sayso.set_clock(datetime(2025, 3, 14, 9))
    sayso.expect_no_card()
    assert sayso.get(rule).runs[0].summary == "Nothing needed changing."
    assert sayso.get(rule).automation.next_run.seconds == datetime(2025, 3, 21, 9).timestamp()


def test_missed_runs_happen_once_and_no_change_of_the_clock_loses_or_doubles_one(sayso):
    runs_by = logging(sayso, every("day", time="2:30"))
    assert runs_by(2025, 3, 20, 12) == 1
    assert runs_by(2025, 3, 21, 1, 59) == 1
    assert runs_by(2025, 3, 21, 3) == 2, "the hour was skipped"
    assert (runs_by(2025, 3, 21, 2), runs_by(2025, 3, 21, 2, 31)) == (2, 2), "the hour came twice"
    assert runs_by(2035, 1, 1) == 3
    assert runs_by(2025, 3, 21, 12) == 3, "the year was put right"
    assert runs_by(2025, 3, 22, 2, 30) == 4


def test_a_run_waits_for_an_approver_and_a_no_ends_it(sayso):
    sayso.write({"log.txt": ""})
    rule = sayso.add(every("day"), LOG_A_LINE)
    sayso.set_clock(WEDNESDAY_NOON + timedelta(3))
    sayso.expect_no_card()
    assert sayso.state(rule) == "waiting"
    sayso.connect()
    sayso.answer(sayso.next_card(), "deny")
    sayso.expect_no_card(8000)
    sayso.set_clock(WEDNESDAY_NOON + timedelta(4))
    sayso.approve_next()
    assert sayso.files()["log.txt"].count("ran") == 1


def test_a_backup_copies_what_changed_and_a_zip_holds_everything(sayso):
    sayso.write({"a.csv": "1", "b.csv": "1", "Notes/c.txt": "1"})
    sayso.add(every("day"), step("copy", "Backup", kind="csv"))
    sayso.add(every("day"), step("zip", "Zips/notes.zip", kind="txt", inside="Notes"))
    sayso.add(every("day"), {"verb": "copy", "files": ["Notes"], "to": "Whole"})
    sayso.connect()
    for day in (1, 2):
        sayso.set_clock(WEDNESDAY_NOON + timedelta(day))
        for _ in range(3):
            sayso.answer(sayso.next_card())
        sayso.expect_no_card()
        sayso.write({"b.csv": "changed"})
    assert [name for name in sayso.files() if name.startswith(("Backup", "Whole", "Zips"))] == [
        *(f"Backup/{name}" for name in ("a.csv", "b (2).csv", "b.csv")),
        *("Whole/Notes/c.txt", "Whole/Notes (2)/c.txt", "Zips/notes (2).zip", "Zips/notes.zip"),
    ]


def test_a_command_asks_each_time_even_on_allow(sayso):
    require_program("bwrap")
    sayso.permit("run", "allow")
    sayso.add(every("hour"), {"verb": "run", "command": "echo ran > out.txt"})
    assert not sayso.files()
    sayso.connect()
    sayso.set_clock(WEDNESDAY_NOON + timedelta(hours=1))
    sayso.answer(card := sayso.next_card())
    assert card.command.command == "echo ran > out.txt"
    assert sayso.approve_next() == [("create", None, "out.txt")]
    sayso.expect_no_card()
