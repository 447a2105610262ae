"""The processor time of a daemon with 20 rules that have nothing to do, each in a folder of 1,000 files."""

import time

import psutil

from bench.rig import daemon, report
from sayso_api.v1.automations_pb2 import Automation, ListAutomationsRequest
from sayso_api.v1.automations_pb2_grpc import AutomationServiceStub

_RULES = 20
_SCHEDULED = 4
_FILES = 1000
_SECONDS = 60


def main() -> None:
    with daemon() as rig:
        for number in range(_RULES):
            rig.write({f"{number}/note {each}.txt": "" for each in range(_FILES)})
            trigger = {"verb": "every", "period": "year"} if number < _SCHEDULED else {"verb": "whenever"}
            rig.apply(trigger, {"verb": "move", "files": {"kind": "pdf", "inside": str(number)}, "to": "Papers"})
        service = AutomationServiceStub(rig.client.channel)
        while {each.state for each in service.ListAutomations(ListAutomationsRequest()).automations} != {
            Automation.STATE_IDLE
        }:
            time.sleep(1)
        process = psutil.Process(rig.client.status().pid)
        time.sleep(2)
        before = sum(process.cpu_times()[:2])
        time.sleep(_SECONDS)
        used = sum(process.cpu_times()[:2]) - before
    detail = f"{used:.2f} s in {_SECONDS} s, for the whole daemon; the rescan every ten minutes is not in it"
    report(f"{_RULES} idle rules", 100 * used / _SECONDS, target=0.5, unit="% of a core", detail=detail)


if __name__ == "__main__":
    main()
