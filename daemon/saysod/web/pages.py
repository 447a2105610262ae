"""From downloads to their text. All parsing happens in the child process."""

from collections.abc import Mapping
from dataclasses import dataclass

from saysod.child import Child, ChildFailed, Limits
from saysod.documents.model import Document, Heading, Paragraph, UnreadableDocument
from saysod.documents.reader import DocumentReader
from saysod.progress import Progress
from saysod.settings.web import WebSettings
from saysod.web.chromium import render_all
from saysod.web.downloads import Download
from saysod.web.network import finish
from saysod.web.rules import Unfetched

PARSING = Limits(seconds=60, megabytes=1000)

# A page with scripts and less text than this is probably a shell that they fill.
_FEWEST_LETTERS = 200


@dataclass(frozen=True)
class Article:
    title: str
    published: str
    document: Document
    has_scripts: bool = False


@dataclass(frozen=True)
class Page:
    download: Download
    article: Article
    warnings: tuple[str, ...] = ()

    @property
    def title(self) -> str:
        return self.article.title or self.download.name.removesuffix(".html")

    @property
    def origin(self) -> str:
        return self.download.url + (f" ({self.article.published})" if self.article.published else "")

    def whole(self) -> Document:
        return Document((Heading(self.title), Paragraph(self.origin), *self.article.document.blocks))


@dataclass(frozen=True)
class PageReader:
    settings: WebSettings
    child: Child
    reader: DocumentReader
    progress: Progress

    def read_all(self, downloads: Mapping[str, Download]) -> dict[str, Page | Unfetched]:
        """It goes back to the network for the pages that need their scripts."""
        articles = {url: self._article(download) for url, download in downloads.items()}
        shells = {url: downloads[url].url for url, article in articles.items() if _is_a_shell(article)}
        rendered = finish(render_all(self.settings, list({*shells.values()}), self.progress), self.progress)
        return {url: self._page(downloads[url], articles[url], rendered.get(shells.get(url, ""))) for url in downloads}

    def _page(
        self, download: Download, article: Article | Unfetched, rendered: Download | Unfetched | None
    ) -> Page | Unfetched:
        if isinstance(article, Unfetched):
            return article
        warnings = [download.surprise, *article.document.warnings]
        filled = self._article(rendered) if isinstance(rendered, Download) else rendered
        if isinstance(filled, Article):
            article = filled
        elif filled and not article.document.blocks:
            return type(filled)(f"It shows no text without its scripts. {filled}")
        elif filled:
            warnings.append(f"Its scripts, which may add text, were not run. {filled}")
        if not article.document.blocks:
            return Unfetched("It holds no text.")
        return Page(download, article, tuple(filter(None, warnings)))

    def _article(self, download: Download) -> Article | Unfetched:
        self.progress.report("Reading")
        try:
            if not download.is_page:
                return Article("", "", self.reader.read(download.name, download.file, self.progress))
            article: Article = self.child.call(
                "saysod.web.markup:article_in", download.file, download.charset, limits=PARSING, progress=self.progress
            )
        except ChildFailed as error:
            return Unfetched(f"Reading it {error.cause}.")
        except (UnreadableDocument, Unfetched) as error:
            return Unfetched(f"{download.surprise} {error}".lstrip())
        return article


def _is_a_shell(article: Article | Unfetched) -> bool:
    return isinstance(article, Article) and article.has_scripts and len(article.document.plain_text()) < _FEWEST_LETTERS
