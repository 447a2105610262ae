import re
import subprocess

import docx
import pypdf
import pytest

from harness import require_program

BRIDGE = (
    "The council, after many months of debate, agreed that the footbridge at Askew Lane will reopen on 9 March. "
    "The repairs to the deck and railings came to $48,000 in the end. Engineers from Corvid Ltd did not find any rust. "
    "Cyclists will be asked to dismount. Lighting is to follow next winter. A plaque will honour the first builder."
)
PLACES = ["Quay", "Mill", "School", "Chapel", "Depot", "Green"]
WORKS = "roof drains fence boiler stairs windows gutters wiring paving gates lamps doors".split()  # noqa: SIM905
TRADES = "masons joiners glaziers plumbers painters welders roofers".split()  # noqa: SIM905


def survey(place):
    finding = f"The {place} site needs ${1000 + 137 * PLACES.index(place):,} of urgent work before the winter."
    details = [
        f"Local {TRADES[n % 7]} quoted for the {WORKS[n % 12]} and expect the job to take {n + 2} days."
        for n in range(60)
    ]
    return [finding, *details]


def summarise(daemon, files, flags=("--yes",), **arguments):
    done = daemon.apply({"verb": "summarise", "files": files, **arguments}, flags=flags)
    assert done.returncode == 0, done.stdout
    return done.stdout


def test_a_summary_that_is_not_saved_is_the_answer_and_needs_no_approver(daemon):
    daemon.write({"bridge.txt": BRIDGE})
    daemon.will_say(worded := "The footbridge at Askew Lane will reopen on 9 March. The repairs came to $48,000.")
    assert summarise(daemon, ["bridge.txt"], flags=(), length="20 words").startswith(f"bridge.txt\n{worded}")
    assert daemon.apply({"verb": "summarise", "files": ["bridge.txt"], "format": "md"}, flags=()).returncode == 3
    assert list(daemon.files()) == ["bridge.txt"]


@pytest.mark.parametrize(
    "reply",
    [
        "The footbridge at Askew Lane will reopen on 19 March. Mayor Voss said the repairs came to $48,000.",
        "The footbridge will reopen soon.",
        {"text": "The footbridge at Askew Lane will reopen on 9", "finished": False},
    ],
    ids=["invents", "drops the facts", "is cut off"],
)
def test_the_sources_own_sentences_stand_in_when_the_model(daemon, reply):
    daemon.write({"bridge.txt": BRIDGE})
    daemon.will_say(reply)
    _, text = summarise(daemon, ["bridge.txt"], length="35 words").strip().split("\n")
    assert daemon.prompts()
    assert text == BRIDGE[: BRIDGE.index(" Engineers")]


def test_a_sentence_is_never_parted_from_what_its_pronoun_means(daemon):
    rent = "The rent is $700 a month, and is paid on the first day."
    daemon.write({"flat.txt": f"{rent}\n\nA deposit is held for the tenant in a scheme. It comes to $950.\n\n{BRIDGE}"})
    daemon.will_say(f"{rent} It comes to $950.")
    for words in (22, 32):
        text = summarise(daemon, ["flat.txt"], length=f"{words} words")
        assert "$700" in text
        assert ("$950" in text) == ("in a scheme; it comes to $950." in text)


def test_each_kind_of_length_is_kept_and_each_source_named(daemon):
    daemon.write({f"{place}.txt": " ".join(survey(place)) for place in PLACES})
    assert 80 <= len(summarise(daemon, ["Quay.txt"], length="100 words").split()) <= 100
    assert summarise(daemon, ["Quay.txt"], length="5 bullets").count("\n- ") == 5
    assert len(summarise(daemon, ["Quay.txt"], length="2 paragraphs").strip().split("\n")) == 3
    few_words, few_sentences = (summarise(daemon, ["*.txt"], length=length) for length in ("120 words", "3 sentences"))
    assert len(few_words.split()) <= 120
    assert len(re.findall(r"\.\s", few_sentences)) == 3
    assert all(
        f"{place}.txt" in text and place + " site" in text for place in PLACES for text in (few_words, few_sentences)
    )


def test_six_reports_make_one_page_of_word_that_covers_each_and_names_what_is_left_out(daemon, pdf, tmp_path):
    daemon.write({f"{place}.pdf": pdf(f"{place} survey", survey(place)) for place in PLACES} | {"bad.pdf": b"%PDF-1.4"})
    assert "Left out: bad.pdf is truncated" in summarise(daemon, ["*.pdf"], format="docx", length="1 page")
    text = "\n".join(paragraph.text for paragraph in docx.Document(daemon.folder / "Summary.docx").paragraphs)
    assert all(f"{place} survey ({place}.pdf)\n{survey(place)[0]}" in text for place in PLACES)
    assert text.endswith("Left out as unreadable: bad.pdf.")
    require_program("soffice")
    profile = f"-env:UserInstallation={(tmp_path / 'office').as_uri()}"
    subprocess.run(
        ["soffice", profile, "--convert-to", "pdf", daemon.folder / "Summary.docx"], cwd=tmp_path, check=True
    )
    assert len(pypdf.PdfReader(tmp_path / "Summary.pdf").pages) == 1


def test_a_page_from_one_source_or_from_many_is_one_page(daemon):
    daemon.write({f"report {n}.txt": " ".join(survey(PLACES[n % 6])) for n in range(24)})
    for files, to in ((["report 0.txt"], "one.pdf"), (["*.txt"], "many.pdf")):
        summarise(daemon, files, to=to, length="1 page")
        (page,) = pypdf.PdfReader(daemon.folder / to).pages
        assert len(page.extract_text().split()) > 300


def test_a_length_that_cannot_be_kept_is_refused_with_the_reason(daemon):
    daemon.write({f"{place}.txt": " ".join(survey(place)) for place in PLACES})
    for length, reason in (("20 words", "too short to name and cover 6 files"), ("brief", "is not a length such as")):
        done = daemon.apply({"verb": "summarise", "files": ["*.txt"], "length": length, "to": "out.md"})
        assert done.returncode != 0
        assert reason in done.stdout
    assert "out.md" not in daemon.files()


def test_marks_in_a_source_stay_text_and_a_long_table_is_described(daemon):
    rows = "".join(f"{day};{day * 3},5\n" for day in range(1, 41))
    daemon.write(
        {"a.txt": "Use *stars* and [links](x) in <b>2*3*4</b>.", "Out/rain.csv": f"Rainfall\n\nDay;mm\n{rows}"}
    )
    summarise(daemon, ["a.txt", "Out/rain.csv"], to="Out")
    text = [paragraph.text for paragraph in docx.Document(daemon.folder / "Out/Summary.docx").paragraphs]
    assert "Use *stars* and [links](x) in <b>2*3*4</b>." in text
    assert "A table has 40 rows below the headings Day and mm." in text


@pytest.mark.real_model
def test_the_real_model_keeps_the_key_facts_and_the_length(real_daemon):
    real_daemon.write({"bridge.txt": BRIDGE})
    text = summarise(real_daemon, ["bridge.txt"], length="40 words")
    assert all(fact in text for fact in ("Askew Lane", "9 March", "$48,000"))
    assert len(text.split()) <= 40
