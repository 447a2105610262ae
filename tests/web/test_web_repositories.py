import os
import random
import subprocess

import pytest

from harness import require_program
from web.specimens import details

FILES = {
    "README.md": "Otter tools",
    "docs/guide.md": "Count them.",
    "run.sh": "true",
    ".gitattributes": "docs export-ignore",
}
URL = "http://forge.test/acme/tools"


@pytest.fixture(scope="module")
def forge(tmp_path_factory):
    require_program("git")
    folder = tmp_path_factory.mktemp("forge") / "acme" / "tools.git"

    def commit(files):
        for name, content in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
        (folder / "run.sh").chmod(0o755)
        git("add", ".")
        git("-c", "user.name=Test", "-c", "user.email=test@forge.test", "commit", "-m", "Add files")

    def git(*arguments):
        subprocess.run(
            ["git", *arguments], cwd=folder, env={"PATH": os.environ["PATH"]}, check=True, capture_output=True
        )

    folder.mkdir(parents=True)
    git("init", "-b", "main")
    (folder / "latest").symlink_to("docs")
    commit(FILES)
    for branch, content in {"noise": random.Random(1).randbytes(2_000_000), "zeros": bytes(20_000_000)}.items():
        git("checkout", "-b", branch, "main")
        commit({"big.bin": content})
    git("checkout", "main")
    return folder.parents[1]


@pytest.fixture(autouse=True)
def served(forge, internet):
    def backend(handler):
        seen = handler.seen
        variables = {
            "PATH": os.environ["PATH"],
            "GIT_PROJECT_ROOT": str(forge),
            "GIT_HTTP_EXPORT_ALL": "1",
            "PATH_INFO": seen.url.removeprefix("forge.test"),
            "QUERY_STRING": seen.query,
            "REQUEST_METHOD": seen.method,
            "CONTENT_TYPE": seen.headers.get("content-type", ""),
            "GIT_PROTOCOL": seen.headers.get("git-protocol", ""),
        }
        output = subprocess.run(["git", "http-backend"], input=seen.body, env=variables, capture_output=True).stdout
        head, _, body = output.partition(b"\r\n\r\n")
        headers = dict(line.split(": ", 1) for line in head.decode().splitlines())
        handler.reply(body, headers.get("Content-Type", "text/plain"), int(headers.get("Status", "200")[:3]))

    internet.routes["forge.test/*"] = backend


def repository(url=URL, **arguments):
    return {"verb": "web_repository", "url": url, **arguments}


def test_an_allowed_repository_is_fetched_as_plain_files_and_undone(sayso):
    sayso.set("web_allowed_sites", f"{URL}.git")
    assert not sayso.run(repository("http://forge.test/acme/other")).expect("refused", "allowed list").cards
    with sayso.unchanged():
        ended = sayso.done(repository(to="Code")).expect("done", "links: latest")
        assert details(ended.cards[0]) == [("Address", f"{URL}.git"), ("Version", "HEAD")]
        assert sayso.files() == {f"Code/tools/{name}": text for name, text in FILES.items()}
        assert (sayso.folder / "Code/tools/run.sh").stat().st_mode & 0o100
        sayso.take_back().expect("done")


def test_a_part_of_a_repository_is_fetched_into_a_folder_of_its_own(sayso):
    sayso.done(repository(f"{URL}/tree/main/docs"), repository(only="*.sh"))
    assert set(sayso.files()) == {"tools/docs/guide.md", "tools (2)/run.sh"}


def test_the_files_of_a_repository_are_all_of_them(sayso, installed_model):
    sayso.ask(f"Get the files from {URL}", f'web_repository(url="{URL}", only="files")').expect("done")
    assert len(sayso.files()) == len(FILES)


def test_a_repository_is_bound_by_the_address_rules_and_the_limits(sayso, internet):
    sayso.set("web_download_megabytes", 1)
    internet.resolve({"inner.test": [["192.168.1.9"]]})
    internet.redirect("forge.test/acme/moved.git/info/refs", "http://blog.test/x.git/info/refs?service=git-upload-pack")
    internet.serve("forge.test/acme/private.git/info/refs", "", status=401, WWW_Authenticate='Basic realm="x"')
    with sayso.unchanged():
        sayso.run(repository("http://inner.test/a/b")).expect("refused", "private network")
        sayso.run(repository("http://forge.test/acme/moved")).expect("failed", "302")
        sayso.run(repository("http://forge.test/acme/private")).expect("failed", "is private")
        sayso.run(repository(only="absent")).expect("failed", "nothing called absent")
        sayso.run(repository(branch="absent")).expect("failed", "absent")
        assert not sayso.run(repository(branch="--upload-pack=x")).expect("failed", "not a version").cards
        for branch in ("noise", "zeros"):
            sayso.run(repository(branch=branch)).expect("failed", "limit of 1 MB")
    assert internet.lookups() == {"forge.test", "inner.test"} and "192.168.1.9" not in internet.connections()
