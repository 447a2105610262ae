"""The work of the built-in agents."""

import csv
import statistics
import subprocess

import docx
import pytest
from PIL import Image

from harness import require_program

SHOP = """import os
TOKEN = "sk-live-4f9a81b2"
\f
def find(db, name, seen=[]):
    if name == None:
        return os.system("ls " + nmae)
    seen.pop()
    return db.execute(f"SELECT * FROM users WHERE name = '{name}'")
"""
SALES = "day,town,amount\n2024-02-01,Ayr,10.5\n2024-01-03,Bath,20\n2024-03-09,Ayr,30\n2024-01-20,Cork,\n"
REVIEW = {"verb": "review_code"}


def findings(sayso, review=REVIEW):
    sayso.done(review, {"verb": "save", "to": "found.csv"})
    rows = list(csv.reader((path := sayso.folder / "found.csv").read_text("utf-8-sig").splitlines()))[1:]
    path.unlink()
    return [(severity, f"{file}:{line}") for severity, file, line, *_ in rows]


def test_the_code_review_agent_ranks_findings_and_gives_only_lines_that_exist(sayso):
    sayso.write({"src/shop.py": SHOP.replace("\n", "\r\n"), "node_modules/x.js": "eval(a)", "notes.txt": "# TODO"})
    checked = [("critical", 2), ("critical", 8), ("high", 6), ("high", 6), ("medium", 4), ("low", 5)]
    checked = [(severity, f"src/shop.py:{line}") for severity, line in checked]
    for invented in (
        "Line: launch()\nProblem: It is bad.\nSeverity: high",
        "Line: import os\nProblem: x\nSeverity: dire",
    ):
        sayso.will_say(invented)
        assert findings(sayso) == checked
    sayso.will_say("Line: seen.pop()\nProblem: The list may be empty.\nSeverity: low")
    assert findings(sayso) == [*checked, ("low", "src/shop.py:7")]
    sayso.done(REVIEW).expect("done", "2 critical, 2 high, 1 medium, 2 low", "may be empty. (The model's opinion.)")
    sayso.write({"broken.py": "x = 1\ndef f(:\n", "empty.py": "", "fine.py": "import os\nprint(os.sep)\n"})
    assert findings(sayso, REVIEW | {"files": ["broken.py", "empty.py", "fine.py"]}) == [("critical", "broken.py:2")]


def test_the_code_review_agent_can_keep_to_uncommitted_lines(sayso):
    require_program("git")
    require_program("bwrap")
    sayso.write({"my app.py": "eval(input())\n" + "pass\n" * 9, "old.py": "eval(input())\n"})
    for command in ("init -q", "add .", "-c user.name=a -c user.email=a@example.org commit -qm first"):
        subprocess.run(["git", *command.split()], cwd=sayso.folder, check=True)
    review = REVIEW | {"uncommitted": True}
    sayso.will_say("No bug.")
    sayso.done(review).expect("done", "No code that Git tracks has changed")
    sayso.write({"my app.py": "eval(input())\n" + "pass\n" * 8 + "exec(input())\npass\n"})
    assert findings(sayso, review) == [("high", "my app.py:10")]
    sayso.switch("shell", False)
    sayso.run(review).expect("refused", "shell group")


def test_the_writer_agent_edits_prose_but_keeps_markup_and_figures(sayso):
    text = "# Titel\r\n\r\n- We payed 40 euros.\r\n- It were 3 days.\r\n\r\n```\r\nteh code\r\n```\r\n"
    sayso.write({"a.md": text})
    sayso.will_say("Title", "We paid 40 euros.", "It was 5 days.")
    sayso.done({"verb": "edit_text", "files": ["a.md"], "how": "proofread"}).expect("done", "1 passage")
    assert sayso.files()["a.md"] == text.replace("Titel", "Title").replace("payed", "paid")

    document = docx.Document()
    document.add_paragraph("Olá, a loja abre às 9.")
    document.save(sayso.folder / "b.docx")
    sayso.will_say("Hello, the shop opens at 9.")
    sayso.done({"verb": "edit_text", "files": ["b.docx"], "how": "english"})
    texts = [docx.Document(sayso.folder / name).paragraphs[0].text for name in ("b.docx", "b (English).docx")]
    assert texts == ["Olá, a loja abre às 9.", "Hello, the shop opens at 9."]
    sayso.run({"verb": "edit_text", "text": "word " * 2001, "how": "formal"}).expect("needs_information", "2,000")


def test_the_writer_agent_measures_english_and_portuguese(sayso):
    sayso.write({"en.txt": "The cat didn't sit. It ran 3.5 km.\n\nThe end.", "pt.txt": "O guarda-chuva não é da avó."})
    sayso.done({"verb": "text_stats", "files": ["*.txt"]}, {"verb": "save", "to": "s.csv"})
    rows = list(csv.reader(sayso.files()["s.csv"].splitlines()))[1:]
    assert [row[1:7] for row in rows] == [
        ["10", "42", "3", "2", "1", "English"],
        ["6", "28", "1", "1", "1", "Portuguese"],
    ]


@pytest.mark.parametrize(
    ("style", "text", "formatted"),
    [
        ("title", "the lord of the flies", "The Lord of the Flies"),
        ("title", "O NOME DA ROSA", "O Nome da Rosa"),
        ("upper", "ação at https://a.test/x", "AÇÃO AT https://a.test/x"),
        ("sentence", "WE SHUT. I GO AT SIX", "We shut. I go at six"),
        ("tidy", "a  b , c \n\n\n\n  d", "a b, c\n\n  d"),
        ("numbered", "# Steps\n- mix\n\nbake", "# Steps\n1. mix\n\n2. bake"),
    ],
)
def test_the_writer_agent_formats_text(sayso, style, text, formatted):
    sayso.write({"a.txt": text})
    sayso.done({"verb": "format_text", "files": ["a.txt"], "style": style})
    assert sayso.files()["a.txt"] == formatted


def test_the_analyst_agent_gives_the_same_statistics_however_the_file_was_saved(sayso):
    amounts = [10.5, 20, 30]
    figures = [3, 10.5, 30, statistics.mean(amounts), 20, statistics.stdev(amounts), 60.5]
    for name, text in {"a": SALES, "b": "Takings\r\n\r\n" + SALES.replace(",", ";").replace(".", ",")}.items():
        sayso.write({f"{name}.csv": text})
        ended = sayso.done({"verb": "table_stats", "files": [f"{name}.csv"]}, {"verb": "save", "to": f"{name}2.csv"})
        ended.expect("done", "4 rows, 3 columns", "from 2024-01-03 to 2024-03-09", "3 different values")
        [row] = list(csv.reader(sayso.files()[f"{name}2.csv"].splitlines()))[1:]
        assert list(map(float, row[2:])) == pytest.approx(figures)


def test_the_analyst_agent_draws_charts_to_scale(sayso):
    def drawn(style, sql="SELECT town, sum(amount) FROM t GROUP BY 1 ORDER BY 1"):
        return sayso.run({"verb": "chart", "style": style, "sql": sql, "to": style})

    def areas(name):
        """Of the strong colours, the largest first."""
        colours = Image.open(sayso.folder / name).convert("RGB").getcolors(10**6)
        return sorted((count for count, colour in colours if max(colour) - min(colour) > 90), reverse=True)

    sayso.write({"sales.csv": SALES})
    drawn("pie").expect("done", "Ayr: 40.50", "From sales.csv")
    assert areas("pie.png")[0] / areas("pie.png")[1] == pytest.approx(40.5 / 20, rel=0.03)
    drawn("bar", "SELECT town, sum(amount), -sum(amount) / 2 FROM t GROUP BY 1").expect("done")
    assert areas("bar.png")[0] / areas("bar.png")[1] == pytest.approx(2, rel=0.05)
    drawn("line", "SELECT day, amount FROM t").expect("done")
    assert areas("line.png")[0] > 500
    sayso.write({"sales.csv": SALES + "2024-04-01,pie,1\n"})
    sayso.will_say("SELECT town, SUM(amount) FROM t GROUP BY town;")
    sayso.done({"verb": "chart", "style": "pie", "question": "pie chart of amount by town"}).expect("done", "Bath: 20")
    assert "sales chart.png" in sayso.files()
    sayso.write({"sales.csv": "day,town,units,amount\n2024-02-01,Ayr,2,10.5\n2024-01-03,Bath,3,20\n"})
    sayso.will_say("SELECT day, SUM(amount) FROM t GROUP BY day;")
    sayso.done({"verb": "chart", "style": "line", "question": "plot the amount over time"})
    offered = sayso.prompts()[-1]["narrowed"]
    assert "SUM(amount)" in offered and "town" not in offered and "SUM(units" not in offered
    with sayso.unchanged():
        drawn("bar", "SELECT sum(amount) FROM t").expect("needs_information", "what to draw against what")
        drawn("pie", "SELECT town, -amount FROM t").expect("failed", "negative")


def test_the_comparison_agent_quotes_documents_and_marks_the_models_own_table(sayso):
    def table(**arguments):
        lines = sayso.done({"verb": "compare", **arguments}).message.splitlines()
        return [[cell.strip() for cell in line.split("|")[1:-1]] or line for line in lines[2:]]

    sayso.write({"a.txt": "Rent: 950\n\nPets are welcome. No lift.", "b.txt": "rent: 1,100\n\nNo lift."})
    files = ["a.txt", "b.txt"]
    assert table(files=files)[:2] == [["rent", "950", "1,100"], ["Only here", "Pets are welcome.", "-"]]
    sayso.will_say("no")
    assert table(files=files, on=["Rent", "pets"])[0] == ["Rent", "950", "1,100"]
    assert table(files=files, on="pets")[0][1] == "Pets are welcome."
    sayso.will_say("| Aspect | tea | coffee |\n| Plant | Leaf | Bean |\n")
    row, note = table(things=["tea", "coffee"])
    assert row == ["Plant", "Leaf", "Bean"] and "model's own words" in note
    sayso.will_say("They differ.")
    sayso.run({"verb": "compare", "things": ["tea", "coffee"]}).expect("failed", "no whole table")
    sayso.run({"verb": "compare", "files": ["a.txt"]}).expect("needs_information", "from 2 to 6")


def test_the_research_agent_lists_key_points_that_the_source_supports(sayso):
    facts = ["The rent rises to 45 pounds in April.", "The pipe will be laid in May.", "Bonfires are banned."]
    sayso.write({"a.txt": " ".join(facts)})
    sayso.will_say("The rent rises to 99 pounds.")
    said = sayso.done({"verb": "key_points", "files": ["a.txt"], "count": 2}, agent="Research").message
    points = [line[2:] for line in said.splitlines() if line.startswith("- ")]
    assert len(points) == 2 and set(points) <= set(facts)
