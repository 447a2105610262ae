"""Reading HTML from the web. For the child process."""

import re
from contextlib import suppress
from typing import BinaryIO
from urllib.parse import parse_qs, urlsplit

import lxml.html
import trafilatura

from saysod.decoding import decode
from saysod.documents.model import Document, Heading
from saysod.documents.parsers.html import parse_html
from saysod.web.hits import Hit
from saysod.web.pages import Article
from saysod.web.rules import Unfetched

_MOST_MEGABYTES = 10
_LONGEST_TITLE = 200
# Only a date that the page states as its own. The library's guess may be any that it mentions.
_DATED = (
    "//meta[@property='article:published_time']/@content | //*[@itemprop='datePublished']/@content"
    " | //*[@itemprop='datePublished']/@datetime | //script[@type='application/ld+json']/text()"
)
_DATE = re.compile(r'(?:^|"datePublished"\s*:\s*")(\d{4}-\d\d-\d\d)')
_UNSEEN = "//script | //noscript | //template | //body//*[@hidden]"


def article_in(file: BinaryIO, charset: str | None) -> Article:
    """The main text, without menus, banners and comments."""
    root = _parsed(file, charset)
    has_scripts = bool(root.xpath("//script"))
    about = trafilatura.extract_metadata(root, extensive=False)
    published = next((found[1] for text in root.xpath(_DATED) if (found := _DATE.search(text))), "")
    lxml.etree.strip_tags(root, "code")  # Or a word of code in a sentence becomes a block of its own.
    for element in root.xpath(_UNSEEN):
        element.drop_tree()
    main = trafilatura.extract(root, output_format="html", include_comments=False, include_formatting=False)
    title, blocks = " ".join((about.title or "").split())[:_LONGEST_TITLE], parse_html(main or "").blocks
    if blocks and isinstance(blocks[0], Heading) and blocks[0].text in title:
        title, blocks = blocks[0].text, blocks[1:]
    return Article(title, published, Document(blocks), has_scripts)


def duckduckgo_hits(file: BinaryIO, charset: str | None) -> list[Hit]:
    root = _parsed(file, charset)
    results = [result for result in root.find_class("result") if "result--ad" not in result.classes]
    if not results and not root.find_class("no-results") and not root.xpath("//*[@id='links']"):
        raise Unfetched("Its answer is not a list of results. It may take Sayso for a robot: try again later.")
    hits = []
    for result in results:
        for link in result.find_class("result__a")[:1]:
            snippet = " ".join(each.text_content() for each in result.find_class("result__snippet"))
            with suppress(ValueError):
                parts = urlsplit(address := link.get("href", ""))
                if parts.hostname == "duckduckgo.com":  # Its own redirect, or an advertisement.
                    address = parse_qs(parts.query).get("uddg", [""])[0]
                hits.append(Hit(link.text_content(), address, snippet))
    return hits


def _parsed(file: BinaryIO, charset: str | None) -> lxml.html.HtmlElement:
    data = file.read(_MOST_MEGABYTES * 10**6 + 1)
    if len(data) > _MOST_MEGABYTES * 10**6:
        raise Unfetched(f"It is larger than the {_MOST_MEGABYTES} MB that a web page may have.")
    parser = lxml.html.HTMLParser(encoding="utf-8", remove_comments=True)
    try:
        return lxml.html.document_fromstring(_text(data, charset).encode(), parser)
    except lxml.etree.ParserError:
        raise Unfetched("It holds no text.") from None


def _text(data: bytes, charset: str | None) -> str:
    """What is valid UTF-8 is UTF-8, whatever the label. Browsers take Latin-1 for its Windows superset."""
    labelled = "cp1252" if charset in ("iso-8859-1", "latin1") else charset or "utf-8"
    for encoding in ("utf-8-sig", labelled):
        with suppress(UnicodeError, LookupError):
            return data.decode(encoding)
    return str(decode(data, any_encoding=True) or data.decode(errors="replace"))
