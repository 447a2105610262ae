"""One version of a Git repository's files. Git only fetches and packs them: nothing of theirs is checked out or run."""

import re
import shutil
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO, Self
from urllib.parse import unquote, urlsplit

from saysod.progress import Progress
from saysod.settings.web import WebSettings
from saysod.web.downloads import file_name
from saysod.web.rules import Unfetched
from saysod.web.tunnel import tunnel

# The page of a folder or a file, as GitHub, GitLab and Forgejo spell it.
_VIEW = re.compile(r"(/[^/]+/.+?)/(?:(?:-/)?(?:tree|blob)|src/(?:branch|tag|commit))/([^/]+)/?(.*)")
_VERSION = re.compile(r"\w[\w./+-]*")
_AS_STORED = "* -export-ignore -export-subst\n"


@dataclass(frozen=True)
class Repository:
    url: str
    version: str
    part: str
    """A path or a pattern; empty for everything."""

    @classmethod
    def at(cls, address: str, version: str | None, part: str | None) -> Self:
        parts = urlsplit(address)
        path, shown_version, shown_part = parts.path.rstrip("/"), "HEAD", ""
        if view := _VIEW.fullmatch(path):
            path, shown_version, shown_part = view[1], unquote(view[2]), unquote(view[3])
        version, part = version or shown_version, part or shown_part
        if not path or not _VERSION.fullmatch(version) or "\0" in part:
            raise Unfetched(f"{address} at {version!r} is not a version of a repository.")
        return cls(f"{parts.scheme}://{parts.netloc}{path.removesuffix('.git')}.git", version, part.strip("/"))

    @property
    def name(self) -> str:
        return file_name(unquote(self.url.rpartition("/")[2].removesuffix(".git"))) or "Repository"


async def archive_of(settings: WebSettings, repository: Repository, progress: Progress) -> BinaryIO:
    """A tar archive. No redirect is followed, since its path could not be judged."""
    if not shutil.which("git"):
        raise Unfetched("Git is not installed. On Debian: sudo apt install git")
    progress.report(f"Fetching {repository.name}")

    def admit(host: str) -> None:
        if host != urlsplit(repository.url).hostname:
            raise Unfetched(f"It leads on to {host}.")

    async with tunnel(settings, admit) as way:

        async def git(*arguments: str) -> BinaryIO:
            ending = await way.run(
                *("git", "-c", f"http.proxy=socks5h://127.0.0.1:{way.port}", "-c", "http.followRedirects=false"),
                *arguments,
                GIT_DIR=f"{way.folder}/store",
                GIT_ALLOW_PROTOCOL="http:https",
                GIT_CONFIG_NOSYSTEM="1",
                GIT_TERMINAL_PROMPT="0",
            )
            if not ending.succeeded:
                raise way.faults[-1] if way.faults else Unfetched(_explained(ending.complaint, repository))
            return ending.output

        await git("init", "--bare", "--template=")
        (info := Path(way.folder, "store", "info")).mkdir(exist_ok=True)
        (info / "attributes").write_text(_AS_STORED)
        await git("fetch", "--depth=1", "--no-tags", "--no-auto-gc", "--", repository.url, repository.version)
        return await git("archive", "--format=tar", "FETCH_HEAD", "--", *filter(None, [repository.part]))


def _explained(complaint: str, repository: Repository) -> str:
    if "could not read Username" in complaint:
        return "It does not exist, or is private."
    if "pathspec" in complaint:
        return f"It holds nothing called {repository.part}."
    return f"Git says: {complaint.removeprefix('fatal: ')}"
