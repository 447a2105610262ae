import json
import re
from pathlib import Path

import pytest

from saysod.documents.model import UnreadableDocument

SAMPLES = Path(__file__).parents[3].parent / "shared" / "samples"
if not SAMPLES.is_dir():
    pytest.skip("The public samples are not here", allow_module_level=True)
EXPECTED = json.loads((SAMPLES / "expected.json").read_text())


def having(key):
    return [name for name, values in EXPECTED.items() if key in values]


@pytest.mark.parametrize("name", having("contains"))
def test_a_public_document_gives_its_words(read, name):
    text = " ".join(read(SAMPLES / name).text().split())
    assert [words for words in EXPECTED[name]["contains"] if words not in text] == []


@pytest.mark.parametrize("name", having("refusal"))
def test_an_unreadable_public_document_is_refused_with_its_cause(read_without_tesseract, name):
    with pytest.raises(UnreadableDocument, match=f"{Path(name).name} .*{EXPECTED[name]['refusal']}"):
        read_without_tesseract(SAMPLES / name)


@pytest.mark.parametrize("name", having("total"))
def test_an_invoice_total_is_on_the_line_of_its_label(read, name):
    amount = f"{EXPECTED[name]['total']:,.2f}".replace(",", ".")
    assert re.search(f"(?i)(tota|summe|payable).* .?{amount}", read(SAMPLES / name).text())


def test_the_public_scan_is_recognised(read, tesseract):
    assert "Docling bundles PDF document conversion" in read(SAMPLES / "pdf/ocr_test.pdf").text()


def test_a_photograph_gives_no_invented_text(read, tesseract):
    with pytest.raises(UnreadableDocument, match="no text was recognised"):
        read(SAMPLES / "photos/iphone_13_pro_max.HEIC")
