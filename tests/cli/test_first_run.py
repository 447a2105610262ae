"""What `make demo` and `make test` rest on."""

import os
import runpy
import shutil
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest

SCRIPTS = Path(__file__).parents[2] / "scripts"


class Refusing(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.send_error(403)


def test_a_refused_download_offers_the_next_model(daemon, terminal, tmp_path):
    with HTTPServer(("127.0.0.1", 0), Refusing) as hub:
        threading.Thread(target=hub.serve_forever, daemon=True).start()
        daemon.sayso("daemon", "stop")
        daemon.environment |= {
            "HF_ENDPOINT": f"http://127.0.0.1:{hub.server_port}",
            "no_proxy": "127.0.0.1",
            "SAYSO_MODELS": str(tmp_path / "models"),
        }
        user = terminal("models", "pull", "qwen3-4b")
        assert "Qwen3-4B" in user.until("instead? [y/N]")
        user.type("n")
        screen, status = user.end()
        assert status == 1 and "No model was installed" in screen
        unattended = daemon.sayso("models", "pull", "--yes", "qwen3-4b")
        hub.shutdown()
    assert "Trying smollm2-1.7b" in unattended.stderr
    assert unattended.returncode == 1 and "sayso models import" in unattended.stderr


def test_a_missing_system_package_is_named():
    command = [shutil.which("bash"), SCRIPTS / "system-packages"]
    for group, packages in {"build": "build-essential", "features": "bubblewrap tesseract-ocr"}.items():
        run = subprocess.run([*command, group], env={"PATH": os.devnull}, capture_output=True, text=True)
        assert run.returncode == 1 and packages in run.stderr.partition("apt install")[2]


def test_a_wheel_is_reused_only_for_the_same_version_and_instructions():
    wheel_folder = runpy.run_path(SCRIPTS / "install.py")["wheel_folder"]
    folder = wheel_folder("llama==1", "cpu MHz : 3000\nflags : avx2 avx512f\n")
    assert folder == wheel_folder("llama==1", "cpu MHz : 800\nflags : avx2 avx512f\n")
    assert folder != wheel_folder("llama==1", "cpu MHz : 3000\nflags : avx2\n")
    assert folder != wheel_folder("llama==2", "cpu MHz : 3000\nflags : avx2 avx512f\n")


@pytest.mark.usefixtures("installed_model")
def test_the_demo_tidies_its_folder_and_takes_it_back():
    run = subprocess.run([sys.executable, SCRIPTS / "demo.py", "--yes"], capture_output=True, text=True, timeout=600)
    assert run.returncode == 0, run.stdout + run.stderr
    assert "moved 11 files" in run.stdout and "byte for byte" in run.stdout
