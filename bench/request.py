"""The median time from a request to its card, with the model loaded, in token-times."""

import statistics

from bench.rig import daemon, report, token_time

_TARGET_TOKEN_TIMES = 45
_FILES = [
    "allotment plan.pdf",
    "boiler warranty.pdf",
    "payslip january.pdf",
    "payslip february.pdf",
    "choir rota.xlsx",
    "Wedding Speech.docx",
    "DSC_0412.jpg",
    "DSC_0413.jpg",
    "DSC_0420.jpg",
    "harbour at dusk.png",
    "voice memo 3.mp3",
    "ferry crossing.mp4",
    "printer-driver.deb",
    "sync.log",
    "crash.log",
    "reading list.txt",
    "rehearsal dates.txt",
    "Scans/passport page.pdf",
    "Scans/bike receipt.pdf",
]
_WARM_UP = "Put the spreadsheets in a folder called Sheets"
# Neighbours differ in their verb, so that no request gains from the examples evaluated for the one before.
_REQUESTS = [
    "Move my payslips into a folder named Work",
    "rename Wedding Speech.docx to Toast",
    "I don't need the log files any more, bin them",
    "Sort everything here into folders by file type",
    "make a backup of the choir rota in Spare",
    "Add Middlemarch to the end of my reading list",
    "Create a folder called Garden",
    "The videos and the audio belong in Media",
    "Number the jpg files as coast-01 and so on",
    "In rehearsal dates.txt change Tuesday to Thursday",
    "Please delete the printer driver",
    "Group the photos by year",
    "Make a file called locker.txt that says 4471",
    "swap the spaces in the PDF names for underscores",
    "Copy the PDFs from Scans to Insurance, except the passport page",
]


def main() -> None:
    before = token_time()
    with daemon() as rig:
        rig.write({name: f"{name}\nTuesday\n" for name in _FILES})
        rig.ask(_WARM_UP, approve=False)
        runs = [rig.ask(request, approve=False) for request in _REQUESTS]
    token = statistics.mean([before, token_time()])
    # A request that ends without a card counts as slower than any other, so that failing fast cannot help.
    times = [run.to_card or float("inf") for run in runs]
    for request, run in zip(_REQUESTS, runs, strict=True):
        ending = "" if run.to_card else f"  [no card: {run.result.message}]"
        print(f"{(run.to_card or run.to_result) / token:6.0f}  {request}{ending}")
    median = statistics.median(times)
    cards = sum(run.to_card is not None for run in runs)
    detail = f"median {median:.2f} s; a token takes {token * 1000:.0f} ms; {cards} of {len(runs)} reached a card"
    report("Warm request to card", median / token, _TARGET_TOKEN_TIMES, "token-times", detail)


if __name__ == "__main__":
    main()
