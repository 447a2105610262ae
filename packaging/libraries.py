"""The native libraries in the .deb: which can go, and what the rest need of the system."""

import re
import shutil
import subprocess
from collections.abc import Iterable
from pathlib import Path

QT_PLUGINS = (
    *("platforms/libqxcb.so", "platforms/libqwayland.so", "platforms/libqoffscreen.so"),
    *("wayland-shell-integration/libxdg-shell.so", "wayland-decoration-client/*"),
    *("platforminputcontexts/libcompose*", "platforminputcontexts/libibus*"),
    *("platformthemes/*", "iconengines/*"),
    *(f"imageformats/libq{name}.so" for name in ("gif", "ico", "jpeg", "svg", "tiff", "webp")),
)
# Qt loads it only on a GTK desktop, which has its libraries.
OPTIONAL = "libqgtk3.so"


def prune(site: Path) -> None:
    for unused in ("lib", "include"):  # The engine's wheel has a second copy of it here, for C programs.
        shutil.rmtree(site / unused)
    for copy in site.glob("llama_cpp/lib/*.so.*"):  # A wheel cannot hold links.
        copy.unlink()
        copy.symlink_to(f"{copy.name.partition('.so')[0]}.so")
    _prune_qt(site / "PySide6", "\n".join(path.read_text() for path in site.glob("sayso*/**/*.py")))


def system_packages(tree: Path, site: Path) -> str:
    """A Depends field. It fails if the machine that builds lacks one of the libraries."""
    files = [path for path in site.rglob("*.so*") if _is_native(path) and path.name != OPTIONAL]
    bundled = {path.name for path in site.rglob("*.so*")}
    # dpkg-shlibdeps takes minutes over them all, so it is asked about those that need something new of the system.
    chosen, covered = [], set()
    for path in files:
        if new := {need for need in _needs(path) if need[0] not in bundled} - covered:
            chosen.append(path)
            covered |= new
    (tree.parent / "control").touch()
    folders = {f"-l{path.parent}" for path in files}
    command = ["dpkg-shlibdeps", "-O", "--warnings=0", "--ignore-missing-info", *folders, *chosen]
    found = subprocess.run(command, cwd=tree.parents[1], stdout=subprocess.PIPE, text=True, check=True).stdout
    return found.strip().removeprefix("shlibs:Depends=")


def _prune_qt(package: Path, source: str) -> None:
    """Keeps the modules that Sayso imports, the plug-ins of a desktop, and the libraries that these link to."""
    kept = {package / f"{name}.abi3.so" for name in re.findall(r"PySide6\.(Qt\w+)", source)}
    kept.update(path for pattern in QT_PLUGINS for path in package.glob(f"Qt/plugins/{pattern}"))
    by_name = {path.name: path for path in (*package.glob("lib*.so*"), *package.glob("Qt/lib/*.so*"))}
    pending = list(kept)
    while pending:
        linked = {by_name[name] for name, _ in _needs(pending.pop()) if name in by_name} - kept
        kept |= linked
        pending += linked
    kept.update(package.glob("*.py"), package.glob("support/*.py"))
    for path in sorted(package.rglob("*"), reverse=True):
        if path.is_file() and path not in kept:
            path.unlink()
        elif path.is_dir() and not any(path.iterdir()):
            path.rmdir()


def _needs(library: Path) -> Iterable[tuple[str, str]]:
    """Each library that it links to, with no version and with each version of its symbols that is required."""
    text = subprocess.run(["objdump", "-p", library], capture_output=True, text=True, check=True).stdout
    yield from ((name, "") for name in re.findall(r"^ +NEEDED +(\S+)", text, re.M))
    for name, versions in re.findall(r"required from (\S+):\n((?: +0x.*\n)+)", text):
        yield from ((name, line.split()[-1]) for line in versions.splitlines())


def _is_native(path: Path) -> bool:
    if path.is_symlink() or not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(4) == b"\x7fELF"
