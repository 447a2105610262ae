"""Scores Sayso on a suite of jobs, by what ends up on the disk and in its answers."""

import argparse
import logging
import sys
from contextlib import ExitStack
from pathlib import Path

from bench import rig
from bench.jobs import suites
from bench.jobs.command_line import CommandLine
from bench.jobs.scoring import load_results, score
from bench.jobs.self_check import self_check
from bench.jobs.tool_loop import ToolLoop


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser("python -m bench.jobs", description=__doc__)
    parser.add_argument("suite", choices=suites.NAMES, help="of `measuring`, only totals are ever shown or stored")
    parser.add_argument("--only", metavar="A,B", help="categories, voices, ids, or files of `earlier`")
    parser.add_argument("--json", type=Path, metavar="FILE", help="keep each job's result, answer and plans here")
    parser.add_argument("--resume", action="store_true", help="skip the jobs that the --json file holds")
    parser.add_argument("--self-check", action="store_true", help="prove that the jobs tell good work from bad")
    parser.add_argument("--baseline", action="store_true", help="score the model's own tool-call loop instead")
    parser.add_argument("--model", help="an installed model's name, or the path of one to use for this run")
    parser.add_argument("--threads", type=int, metavar="N", help="for the model")
    parser.add_argument("--home", type=Path, metavar="DIR", help="a SAYSO_HOME whose daemon is used and left running")
    parser.add_argument("--timeout", type=float, default=300, metavar="SECONDS", help="for each command of Sayso's")
    options = parser.parse_args()
    if options.resume and not options.json:
        parser.error("--resume needs --json")
    if options.home and options.model and Path(options.model).exists():
        parser.error("with --home, --model takes the name of an installed model")
    return options


def main() -> bool:
    options = _options()
    logging.getLogger("pypdf").setLevel(logging.ERROR)
    suite = suites.load(options.suite)
    if options.only:
        suite = suite.only({name.strip() for name in options.only.split(",")})
    if options.self_check:
        return self_check(suite)
    earlier = load_results(options.json, suite) if options.resume and options.json.exists() else {}
    with ExitStack() as stack:
        is_path = options.model and Path(options.model).exists()
        if is_path:
            stack.enter_context(rig.no_models())
        daemon = stack.enter_context(rig.daemon(options.home))
        if is_path:
            rig.sayso("models", "import", options.model, check=True)
        elif options.model:
            rig.sayso("models", "use", options.model, check=True)
        if options.threads:
            daemon.set("threads", options.threads)
        if not (model := daemon.client.status().model):
            raise SystemExit("No model is installed. Get one with `make model`.")
        agent = ToolLoop(daemon, model, options.threads or 0) if options.baseline else CommandLine(options.timeout)
        how = " in its own tool-call loop" if options.baseline else ""
        print(f"{len(suite.jobs)} jobs of {suite.name}, with {model}{how}", flush=True)
        return score(suite, agent, options.json, earlier)


if __name__ == "__main__":
    sys.exit(not main())
