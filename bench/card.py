"""How much longer the review card takes to open with 10,000 items than with 100.

Timed from the card's arrival until it is drawn, with the daemon still holding it open. The daemon's own rehearsal
comes before that, and is `bench.organise`'s to measure.
"""

import json
import os
import statistics
import time
from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtWidgets import QApplication, QTabWidget

from bench.rig import Rig, daemon, report
from sayso.desktop import application
from sayso.desktop.cards.card import CardWindow
from sayso.desktop.cards.changes import ChangeList
from sayso.desktop.link import Link
from sayso.feed import Feed
from sayso_api.v1.approvals_pb2 import Approval
from sayso_api.v1.tasks_pb2 import RunTaskRequest

_RUNS = 9


@contextmanager
def open_card(rig: Rig, items: int) -> Iterator[bytes]:
    """As it comes over the wire."""
    rig.write({f"{items}/file {number}.txt": "" for number in range(items - 1)})
    plan = json.dumps([{"verb": "move", "files": ["*.txt"], "to": "Text"}])
    request = RunTaskRequest(workspace=os.fsencode(rig.folder / str(items)), plan_json=plan, approver=True)
    with Feed(rig.client.tasks.RunTask(request)) as feed:
        while not (event := feed.take()).HasField("opened"):
            if event.HasField("result"):
                raise SystemExit(event.result.message)
        assert event.opened.plan.total_changes == items
        yield event.opened.SerializeToString()


def seconds(link: Link, card: bytes) -> tuple[float, float]:
    """Until the card is drawn, and until its last item is."""
    start = time.perf_counter()
    window = CardWindow(link, Approval.FromString(card))
    window.show()
    QApplication.processEvents()
    window.grab()
    opened = time.perf_counter() - start
    listed, changes = window.findChild(ChangeList), window.card.changes
    window.findChild(QTabWidget).setCurrentWidget(listed)
    listed.scrollToBottom()
    while changes.rowCount() - 1 not in changes.known:
        QApplication.processEvents()
        time.sleep(0.001)
    window.grab()
    scrolled = time.perf_counter() - start
    window.withdraw()
    return opened, scrolled


def main() -> None:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    application.start(dark=False)
    with daemon() as rig, open_card(rig, 100) as small, open_card(rig, 10_000) as large:
        link = Link(rig.client.locations, "bench")
        seconds(link, small)  # The first card loads the fonts.
        runs = [(*seconds(link, small), *seconds(link, large)) for _ in range(_RUNS)]
    small_open, small_end, large_open, large_end = map(statistics.median, zip(*runs, strict=True))
    detail = (
        f"{large_open * 1000:.0f} ms against {small_open * 1000:.0f} ms; "
        f"to the last item, {large_end * 1000:.0f} ms against {small_end * 1000:.0f} ms"
    )
    report("A 10,000-item card against a 100-item one", large_open / small_open, target=3, detail=detail)


if __name__ == "__main__":
    main()
