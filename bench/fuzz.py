"""The fuzz tests, with many more examples than CI gives them."""

import argparse
import os
import subprocess
import sys
from pathlib import Path

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=30, help="how many times as many examples")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    environment = os.environ | {"SAYSO_FUZZ_ROUNDS": str(options.rounds), "SAYSO_FUZZ_SEED": str(options.seed)}
    command = [sys.executable, "-m", "pytest", "-q", "--hypothesis-show-statistics", "tests/fuzz"]
    sys.exit(subprocess.run(command, cwd=Path(__file__).parents[1], env=environment).returncode)
