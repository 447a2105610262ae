import subprocess
import sys


def test_nothing_that_only_draws_is_imported_at_start_up():
    code = "import sys, sayso.cli.program; print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "typer" in modules
    assert not {"rich", "prompt_toolkit", "pydantic", "saysod"} & set(modules)
