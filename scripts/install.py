"""Installs Sayso into .venv and, with --model, gets a model. What is already in place is skipped.

Compiling llama.cpp takes most of the time, so everything else is downloaded meanwhile.
"""

import hashlib
import os
import platform
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
BIN = ROOT / ".venv" / "bin"
STAMP = ROOT / ".venv" / "installed"
WHEELS = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "sayso", "wheels")
LEAN = ROOT / "packaging" / "lean.cmake"


def run(*command, **options):
    subprocess.run(command, check=True, cwd=ROOT, **options)


def pip(*arguments, **options):
    run(BIN / "python", "-m", "pip", "-qq", "--disable-pip-version-check", *arguments, **options)


def sayso_quietly(*arguments):
    return subprocess.Popen([BIN / "sayso", *arguments], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)


def digest(*parts):
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:16]


def wheel_folder(llama, cpu_info):
    """A native build crashes on a processor that lacks one of its instructions, so the name covers them all."""
    instructions = re.findall(r"^(?:flags|Features|isa)\s*:(.*)", cpu_info, re.MULTILINE)
    options = LEAN.read_bytes(), os.environ.get("CMAKE_ARGS", "")
    return WHEELS / digest(llama, options, platform.machine(), platform.libc_ver(), sorted(set(instructions)))


def build_wheel(llama, folder):
    WHEELS.mkdir(parents=True, exist_ok=True)
    cores = str(len(os.sched_getaffinity(0)))
    environment = {"CMAKE_BUILD_PARALLEL_LEVEL": cores, **os.environ}
    with tempfile.TemporaryDirectory(dir=WHEELS) as scratch:
        # Pip's own cache knows nothing of processors or CMAKE_ARGS.
        options = ["--no-cache-dir", "--no-deps", "--no-binary", "llama-cpp-python"]
        lean = f"--config-settings=cmake.define.CMAKE_PROJECT_llama_cpp_INCLUDE={LEAN}"
        pip("wheel", *options, lean, "--wheel-dir", f"{scratch}/built", llama, env=environment)
        Path(scratch, "built").rename(folder)


def install(wants_model):
    import tomllib

    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    requirements = sum(project["optional-dependencies"].values(), project["dependencies"])
    llama = next(requirement for requirement in requirements if requirement.startswith("llama-cpp-python"))
    requirements.remove(llama)
    folder = wheel_folder(llama, Path("/proc/cpuinfo").read_text())
    fingerprint = digest(project, folder.name)
    if STAMP.exists() and STAMP.read_text() == fingerprint:
        return
    if not folder.exists() or not (BIN / "pip").exists():
        run("scripts/system-packages", "build")
    if not (BIN / "pip").exists():
        run(sys.executable, "-m", "venv", BIN.parent)
    with ThreadPoolExecutor() as background:
        build = None
        if not folder.exists():
            print("Compiling llama.cpp for this processor. It is done once, and takes about 3 minutes on 2 cores.")
            build = background.submit(build_wheel, llama, folder)
        print("Installing the Python packages into .venv.")
        pip("install", *requirements)
        pip("install", "--no-deps", "--editable", ".")
        if build and not build.done():
            print("The packages are installed. llama.cpp is still compiling.")
            # With a GPU build on its way, it is too early to tell which model suits.
            if wants_model and "CMAKE_ARGS" not in os.environ and not has_model():
                # A head start: this pull cannot finish without llama.cpp, but the next keeps what it has downloaded.
                sayso_quietly("models", "pull", "--yes")
        if build:
            build.result()
    [wheel] = folder.glob("*.whl")
    pip("install", "--force-reinstall", "--no-deps", wheel)  # A build for another processor has the same version.
    pip("install", wheel)
    STAMP.write_text(fingerprint)


def compile_sources():
    """Pip leaves this out for an editable install. Where Python may keep no bytecode, each start would compile anew."""
    run(BIN / "python", "-m", "compileall", "-q", "daemon", "proto", "clients/sayso")


def has_model():
    """In a new home, only the model or the embedder can fail the check."""
    return sayso_quietly("doctor").wait() == 0


def learn_examples(folder):
    """So that neither the demo nor a test waits for it."""
    print("Getting the planner ready. After a change to its examples, this takes about three minutes.")
    sayso_quietly("do", "--dry-run", "--folder", folder, "help").wait()


def stop_daemon():
    if (BIN / "sayso").exists():
        sayso_quietly("daemon", "stop").wait()


def main():
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Sayso needs Python 3.11 or newer. Name one, as in: make demo PYTHON=python3.11")
    sys.stdout.reconfigure(line_buffering=True)
    wants_model = "--model" in sys.argv
    with tempfile.TemporaryDirectory(prefix="sayso-install-") as home:
        os.environ["SAYSO_HOME"] = home
        try:
            install(wants_model)
            compile_sources()
            if wants_model and not has_model():
                stop_daemon()  # Ends the head start.
                run(BIN / "sayso", "models", "pull", "--yes")
            if wants_model:
                with tempfile.TemporaryDirectory(prefix="sayso-empty-") as folder:
                    learn_examples(folder)
        except subprocess.CalledProcessError:
            sys.exit("Installing stopped, for the reason above. Run the same command again to go on from here.")
        except KeyboardInterrupt:
            sys.exit(130)
        finally:
            stop_daemon()


if __name__ == "__main__":
    main()
