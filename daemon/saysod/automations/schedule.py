"""When a rule is due, in local time."""

import re
from calendar import monthrange
from datetime import date as Date
from datetime import datetime, timedelta
from itertools import count as counting
from typing import Literal, Self, get_args

from pydantic import BaseModel, ConfigDict, Field, model_validator

from saysod.forms import Several
from saysod.wording import listed

Weekday = Literal["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
Period = Literal["minute", "hour", "day", "weekday", "weekend", "week", "month", "month-end", "year", Weekday]
Part = Literal["morning", "noon", "afternoon", "evening", "night", "midnight"]

WEEKDAYS: tuple[str, ...] = get_args(Weekday)
_STANDS_FOR = {"weekday": WEEKDAYS[:5], "weekend": WEEKDAYS[5:6]} | {day: (day,) for day in WEEKDAYS}
_HOURS = dict(zip(get_args(Part), (9, 12, 14, 18, 22, 0), strict=True))
_STEPS = {"minute": timedelta(minutes=1), "hour": timedelta(hours=1)}
_TIME = re.compile(r"(?:\D+ )?(\d\d?)(?:[:.h](\d\d))? ?(?:([ap])\.?m\.?|h|o['’]clock|uhr|uur|heures|horas)?")
_LEAST_JUMP = timedelta(hours=3)


class Schedule(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    period: Several[Period] = Field(min_length=1, description="A unit, or days of the week")
    count: int = Field(default=1, ge=1, le=365, description="2 for every other one")
    date: int | None = Field(default=None, ge=1, le=31, description="The day of the month")
    time: str | None = Field(default=None, description='Such as "17:30" or "5pm"; 09:00 if not given')
    part: Part | None = Field(default=None, description="Of the day")

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        units = set(self.period) - _STANDS_FOR.keys()
        if len(units) > 1 or (self._weekdays and units - {"day", "week"}):
            raise ValueError(f"cannot be both {listed(self.period)}")
        if self.date and self._unit != "month":
            raise ValueError("a date needs the period month")
        if self._unit in _STEPS and (self.time or self.part):
            raise ValueError(f"every {self._unit} cannot have a time of day")
        self._time_of_day()
        return self

    @property
    def _weekdays(self) -> list[str]:
        return [day for day in WEEKDAYS if any(day in _STANDS_FOR.get(period, ()) for period in self.period)]

    @property
    def _unit(self) -> str:
        return "week" if self._weekdays else self.period[0]

    def _time_of_day(self) -> tuple[int, int]:
        said = (self.time or self.part or "morning").strip().lower()
        if said in _HOURS:
            return _HOURS[said], 0
        found = _TIME.fullmatch(said)
        if not found or (hour := int(found[1])) > (12 if found[3] else 23) or (minute := int(found[2] or 0)) > 59:
            raise ValueError(f'{self.time!r} is not a time such as "17:30" or "5pm"')
        if found[3]:
            return hour % 12 + 12 * (found[3] == "p"), minute
        is_late = self.part in ("afternoon", "evening") or (self.part == "night" and hour > 5)
        return ((hour + 12) % 24 if is_late and hour < 12 + (self.part == "night") else hour), minute

    def next_after(self, moment: datetime, start: datetime) -> datetime:
        """Every other week and the like are counted from `start`."""
        if self._unit in _STEPS:
            step, first = self.count * _STEPS[self._unit], start.replace(minute=0, second=0, microsecond=0)
            return first + ((moment - first) // step + 1) * step
        hour, minute = self._time_of_day()
        on_the_day = moment.replace(hour=hour, minute=minute, second=0, microsecond=0)
        times = (on_the_day + timedelta(days) for days in counting())
        return next(time for time in times if time > moment and self._falls_on(time.date(), start.date()))

    def is_far_ahead(self, last_run: datetime, now: datetime, start: datetime) -> bool:
        """A clock that is put back a little must not repeat a run, but one that was far out must not stall the rule."""
        if last_run <= now:
            return False
        two_turns = self.next_after(self.next_after(last_run, start), start) - last_run
        return last_run - now > max(two_turns, _LEAST_JUMP)

    def _falls_on(self, day: Date, start: Date) -> bool:
        months, last = (day.year - start.year) * 12 + day.month - start.month, monthrange(day.year, day.month)[1]
        weeks = ((day - start).days + start.weekday()) // 7
        fits, passed = {
            "day": (True, (day - start).days),
            "week": (WEEKDAYS[day.weekday()] in (self._weekdays or WEEKDAYS[:1]), weeks),
            "month": (day.day == min(self.date or 1, last), months),
            "month-end": (day.day == last, months),
            "year": ((day.month, day.day) == (1, 1), day.year - start.year),
        }[self._unit]
        return fits and passed % self.count == 0

    def __str__(self) -> str:
        unit = self._unit.removesuffix("-end")
        every = f"Every {self.count} {unit}s" if self.count > 1 else f"Every {unit}"
        if unit in _STEPS:
            return every
        days = listed([day.title() for day in self._weekdays or WEEKDAYS[:1]], most=7)
        if self._weekdays == list(WEEKDAYS[:5]):
            days = "weekday" if self.count == 1 else "weekdays"
        when = {
            "day": every,
            "week": f"{every} on {days}" if self.count > 1 else f"Every {days}",
            "month": f"{every} on day {self.date or 1}",
            "month-end": f"{every} on its last day",
            "year": f"{every} on 1 January",
        }[self._unit]
        return "{} at {:02}:{:02}".format(when, *self._time_of_day())
