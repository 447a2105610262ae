"""The .deb: a virtual environment on the system's Python, with the files that make it part of the desktop."""

import os
import re
import shutil
import subprocess
import sys
from importlib import metadata
from pathlib import Path
from string import Template

import libraries

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
PYTHON = Path("/usr/bin/python3").resolve()
PREFIX = "usr/lib/sayso"
PROGRAMS = ("sayso", "saysod")
FILES = {
    "usr/lib/systemd/user/saysod.service": "systemd/saysod.service",
    "etc/xdg/autostart/sayso-tray.desktop": "systemd/sayso-tray.desktop",
    "usr/share/applications/sayso.desktop": "packaging/sayso.desktop",
    "usr/share/icons/hicolor/scalable/apps/sayso.svg": "clients/sayso/desktop/icons/sayso.svg",
    "usr/share/doc/sayso/README.md": "README.md",
}
LINKS = {
    "usr/lib/systemd/user/default.target.wants/saysod.service": "../saysod.service",
    **{f"usr/bin/{name}": f"../lib/sayso/bin/{name}" for name in PROGRAMS},
}


def pack(project: dict, requirement: str, engine: Path, scratch: Path, folder: Path) -> Path:
    os.umask(0o022)
    tree = scratch / "debian" / "sayso"
    site = _install(requirement, engine, tree)
    libraries.prune(site)
    # Users cannot write there, so Python would compile every module again at each start.
    compiling = ["-m", "compileall", "-qq", "-j0", "--invalidation-mode=unchecked-hash", "-s", tree, "-p", "/", site]
    subprocess.run([PYTHON, *compiling], check=True)
    for path, source in FILES.items():
        shutil.copyfile(ROOT / source, _with_folder(tree / path))
    for path, target in LINKS.items():
        _with_folder(tree / path).symlink_to(target)
    shutil.copytree(ROOT / "docs", tree / "usr/share/doc/sayso/docs")
    (tree / "usr/share/doc/sayso/copyright").write_text(_copyright(site, engine.with_name("LICENSE")))
    _describe(project, tree, site)
    package = folder / f"sayso_{project['version']}_amd64.deb"
    packing = ["--root-owner-group", "-Zzstd", "-z9", "--build", tree, package]
    subprocess.run(["dpkg-deb", *packing], stdout=subprocess.DEVNULL, check=True)
    return package


def _install(requirement: str, engine: Path, tree: Path) -> Path:
    """Returns the folder of the Python packages. Nothing in the tree names the place where it was built."""
    prefix = tree / PREFIX
    python, site = prefix / "bin" / "python", prefix / "lib" / PYTHON.name / "site-packages"
    _with_folder(python).symlink_to(PYTHON)
    (prefix / "pyvenv.cfg").write_text(f"home = {PYTHON.parent}\ninclude-system-site-packages = false\n")
    pip = [sys.executable, "-m", "pip", "-qq", "--python", python]
    subprocess.run([*pip, "install", "--no-compile", engine, requirement], check=True)
    for script in set(python.parent.iterdir()) - {python}:
        if script.name in PROGRAMS:
            script.write_text(script.read_text().replace(str(tree), ""))
        else:
            script.unlink()
    for origin in site.glob("*.dist-info/direct_url.json"):
        origin.unlink()
    return site


def _describe(project: dict, tree: Path, site: Path) -> None:
    control = tree / "DEBIAN"
    shutil.copytree(HERE / "debian", control)
    features = (ROOT / "scripts/system-packages").read_text().partition("\n    features)")[2]
    template = Template((control / "control").read_text())
    recommended = (name for name in re.findall(r"^ +need (\S+)", features, re.M) if name not in template.template)
    fields = {
        "version": project["version"],
        "summary": project["description"],
        "maintainer": f"{os.getenv('DEBFULLNAME', 'Sayso')} <{os.getenv('DEBEMAIL', 'sayso@localhost')}>",
        "kilobytes": sum(path.lstat().st_size for path in tree.rglob("*")) // 1024,
        "python": PYTHON.name,
        "libraries": libraries.system_packages(tree, site),
        "features": ", ".join(recommended),
    }
    (control / "control").write_text(template.substitute(fields))


def _copyright(site: Path, engine_licence: Path) -> str:
    bundled = sorted(
        (each.metadata for each in metadata.distributions(path=[str(site)])), key=lambda each: each["Name"].lower()
    )
    lines = [f"  {each['Name']} {each['Version']}: {_licence(each)}" for each in bundled if each["Name"] != "sayso"]
    fields = {"site": f"/{PREFIX}/lib/{PYTHON.name}/site-packages", "bundled": "\n".join(lines)}
    return Template((HERE / "copyright").read_text()).substitute(fields, engine=engine_licence.read_text())


def _licence(package: metadata.PackageMetadata) -> str:
    classified = [
        line.rpartition(" :: ")[2] for line in package.get_all("Classifier", []) if line.startswith("License")
    ]
    stated = package.get("License", "").strip().partition("\n")[0]
    return package.get("License-Expression") or ", ".join(classified) or stated or "see its licence files"


def _with_folder(path: Path) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    return path
