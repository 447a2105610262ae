"""Compiles llama-cpp-python once for all x86-64 processors. The wheel is kept until its recipe changes."""

import hashlib
import os
import platform
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "sayso", "portable")
PATCH, LEAN = HERE / "portable.patch", HERE / "lean.cmake"
OPTIONS = {
    "GGML_NATIVE": "OFF",
    "GGML_BACKEND_DL": "ON",
    "GGML_CPU_ALL_VARIANTS": "ON",
    "CMAKE_INSTALL_BINDIR": "llama_cpp/lib",  # Where the back ends go.
}


def portable_wheel(requirement: str) -> Path:
    recipe = requirement, OPTIONS, PATCH.read_bytes(), LEAN.read_bytes(), platform.libc_ver()
    folder = CACHE / hashlib.sha256(repr(recipe).encode()).hexdigest()[:16]
    if not folder.exists():
        print("Compiling llama.cpp for all x86-64 processors. It is done once.", flush=True)
        CACHE.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
            _compile(requirement, Path(scratch)).rename(folder)
    [wheel] = folder.glob("*.whl")
    return wheel


def _compile(requirement: str, scratch: Path) -> Path:
    pip, source, built = [sys.executable, "-m", "pip", "-qq"], scratch / "source", scratch / "built"
    only_source = ["--no-deps", "--no-binary", "llama-cpp-python"]
    subprocess.run([*pip, "download", *only_source, "--dest", scratch, requirement], check=True)
    source.mkdir()
    subprocess.run(["tar", "-xf", *scratch.glob("*.tar.gz"), "--strip-components=1"], cwd=source, check=True)
    subprocess.run(["patch", "--quiet", "-p1", "--input", PATCH], cwd=source, check=True)
    options = OPTIONS | {"CMAKE_PROJECT_llama_cpp_INCLUDE": LEAN}
    defines = [f"--config-settings=cmake.define.{name}={value}" for name, value in options.items()]
    cores = str(len(os.sched_getaffinity(0)))
    # The builder's own flags, such as -march=native, must not get into a wheel for everyone.
    environment = {"CMAKE_BUILD_PARALLEL_LEVEL": cores, **os.environ, "CMAKE_ARGS": "", "CFLAGS": "", "CXXFLAGS": ""}
    subprocess.run([*pip, "wheel", "--no-deps", *defines, "--wheel-dir", built, source], env=environment, check=True)
    built.joinpath("LICENSE").write_bytes(source.joinpath("vendor/llama.cpp/LICENSE").read_bytes())
    return built
