"""The scripted daemon, with clocks for its automations that stand still until a test moves them."""

import json
import os
import sys
import threading
import time
from datetime import datetime
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from sayso_api.locations import Locations
from saysod.api.server import run
from saysod.automations import clock
from saysod.automations.marks import Marks
from saysod.lookouts.keeper import Keeper
from scripted_daemon import ScriptedModel

locations = Locations.from_environment()
home = locations.state.parent
start, tick, settle = Keeper.start, Keeper._tick, Marks.settle


def read_clock():
    return json.loads((home / "clock.json").read_text())


def tick_and_say_so(keeper):
    serial = read_clock()["serial"]
    tick(keeper)
    (home / "ticked.new").write_text(str(serial))
    (home / "ticked.new").replace(home / "ticked")


def start_and_follow_the_clock(keeper):
    def follow(last=None):
        while True:
            if (now := read_clock()) != last:
                last = now
                keeper._wake.set()
            time.sleep(0.01)

    start(keeper)
    threading.Thread(target=follow, daemon=True).start()


def settle_or_crash(*arguments, **keywords):
    if (home / "crash after commit").exists():
        os._exit(9)
    settle(*arguments, **keywords)


clock.local = lambda: datetime.fromisoformat(read_clock()["local"])
clock.steady = lambda: read_clock()["steady"]
Keeper.start, Keeper._tick, Marks.settle = start_and_follow_the_clock, tick_and_say_so, settle_or_crash
run(locations, lambda *_: ScriptedModel(home))
