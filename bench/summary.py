"""Six 10-page PDFs to a one-page Word summary, from a cold start: the model's loading and all reading are included."""

import io
import random

import docx
from reportlab.lib.styles import getSampleStyleSheet
from reportlab.platypus import PageBreak, Paragraph, SimpleDocTemplate

from bench.rig import daemon, report, token_time

_PAGES, _PARAGRAPHS_ON_A_PAGE = 10, 6
_FINDINGS = {
    "Harbour dredging": "Dredging the inner harbour removed 84,000 tonnes of silt and finished five weeks early.",
    "Night buses": "The night bus trial carried 61,200 passengers, but two of its routes ran nearly empty.",
    "Street trees": "Of the 1,450 street trees planted last spring, almost a fifth died during the drought.",
    "Market hall": "The market hall roof must be replaced by 2031, at an estimated cost of 2.7 million euros.",
    "Swimming lessons": "Free swimming lessons raised the share of pupils who can swim to 88 percent.",
    "Noise complaints": "Noise complaints near the airfield fell by 37 percent after the flight path was moved.",
}
_PARTS = (
    ("Inspectors", "The contractor", "Local residents", "The finance team", "An outside auditor", "Ward councillors"),
    ("reviewed", "questioned", "measured", "reported on", "compared", "asked for changes to", "approved"),
    ("the maintenance schedule", "the safety records", "the staffing plan", "the supply contracts", "the survey"),
    ("during the spring", "at the second public meeting", "before work began", "after a site visit", "in writing"),
    ("and found {} items still open.", "and listed {} points to follow up.", "which took {} working days."),
)


def paper(title: str, finding: str) -> bytes:
    chance, styles, file = random.Random(title), getSampleStyleSheet(), io.BytesIO()

    def sentence() -> str:
        return " ".join(chance.choice(part) for part in _PARTS).format(chance.randint(2, 90))

    story = [Paragraph(title, styles["Title"]), Paragraph(finding, styles["BodyText"])]
    for page in range(1, _PAGES + 1):
        story.append(Paragraph(f"Part {page}", styles["Heading2"]))
        for _ in range(_PARAGRAPHS_ON_A_PAGE):
            story.append(Paragraph(" ".join(sentence() for _ in range(5)), styles["BodyText"]))
        story.append(PageBreak())
    SimpleDocTemplate(file).build(story[:-1])
    return file.getvalue()


def main() -> bool:
    with daemon() as rig:
        rig.write({f"{title}.pdf": paper(title, finding) for title, finding in _FINDINGS.items()})
        seconds = rig.apply({"verb": "summarise", "files": ["*.pdf"], "to": "all.docx", "length": "1 page"}).to_result
        text = " ".join(paragraph.text for paragraph in docx.Document(str(rig.folder / "all.docx")).paragraphs)
    figures = [
        next(word for word in finding.split() if word[0].isdigit()).rstrip(",") for finding in _FINDINGS.values()
    ]
    if missing := [figure for figure in figures if figure not in text]:
        raise SystemExit(f"The summary lacks these figures: {missing}")
    detail = f"{seconds:.1f} s, {len(text.split())} words"
    return report("Six 10-page PDFs to a Word summary", seconds / token_time(), 1600, "token-times", detail)


if __name__ == "__main__":
    raise SystemExit(not main())
