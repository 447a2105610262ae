"""From a request to its card in a folder of 10,000 files, against one of 10. The requests touch the same few files."""

import random
from dataclasses import replace

from bench.rig import Rig, daemon, report

_SIZES = 10, 10_000
_FILES = [
    "boiler warranty.pdf",
    "payslip january.pdf",
    "payslip february.pdf",
    "choir rota.xlsx",
    "Wedding Speech.docx",
    "harbour at dusk.png",
    "ferry crossing.mp4",
    "sync.log",
    "crash.log",
    "reading list.txt",
]
_WORDS = ("budget", "minutes", "scan", "draft", "IMG", "holiday", "letter", "quote", "agenda", "recipe", "tax", "map")
_EXTENSIONS = ("pdf", "jpg", "txt", "docx", "csv", "png", "mp3", "zip")
_WARM_UP = "Create a folder called Garden"
_REQUESTS = [
    "Move my payslips into a folder named Work",
    "rename Wedding Speech.docx to Toast",
    "I don't need the log files any more, bin them",
    "Add Middlemarch to the end of my reading list",
    "Copy the choir rota to a folder called Spare",
    "Put the videos in Media",
]


def _filled(rig: Rig, size: int) -> Rig:
    chance = random.Random(size)
    others = [
        f"{' '.join(chance.sample(_WORDS, 2))} {number}.{chance.choice(_EXTENSIONS)}"
        for number in range(size - len(_FILES))
    ]
    own = replace(rig, folder=rig.folder / str(size))
    own.write({name: f"{name}\n" for name in [*_FILES, *others]})
    return own


def _seconds(rig: Rig, request: str) -> float:
    run = rig.ask(request, approve=False)
    if run.to_card is None:
        raise SystemExit(f'"{request}" got no card among {rig.folder.name} files: {run.result.message}')
    return run.to_card


def main() -> bool:
    times: dict[str, list[float]] = {request: [0, 0] for request in _REQUESTS}
    with daemon() as rig:
        folders = [_filled(rig, size) for size in _SIZES]
        rig.ask(_WARM_UP, approve=False)
        # No request follows itself, and each folder is first for half of them, so the model's cache favours neither.
        for lap in (0, 1):
            for position, request in enumerate(_REQUESTS):
                side = (lap + position) % 2
                times[request][side] = _seconds(folders[side], request)
    for request, (small, large) in times.items():
        print(f"{small:6.2f} s {large:6.2f} s  {request}")
    small, large = map(sum, zip(*times.values(), strict=True))
    detail = f"{len(_REQUESTS)} requests in {large:.1f} s against {small:.1f} s"
    return report("Planning among 10,000 files against 10", large / small, target=1.5, detail=detail)


if __name__ == "__main__":
    raise SystemExit(not main())
