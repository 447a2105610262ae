"""The Berkeley Function Calling Leaderboard's single-call cases, and its own checker, both read from its wheel."""

import json
import random
import subprocess
import sys
import zipfile
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import platformdirs

CACHE = platformdirs.user_cache_path("sayso") / "bench"

_VERSION = "2026.3.23"
# One function is on offer in the first, and two to four in the second. Each case wants one call.
_CATEGORIES = ("simple_python", "multiple")
_SEED = 0
_MEASURED = 100
_JSON_TYPES = {"dict": "object", "float": "number", "tuple": "array", "any": "string"}


@dataclass(frozen=True)
class Fault:
    kind: str
    reason: str


@dataclass(frozen=True)
class Case:
    id: str
    request: str
    functions: list[dict[str, Any]]
    answers: list[dict[str, Any]]

    @property
    def wanted(self) -> str:
        """The name of the right function."""
        return next(iter(self.answers[0]))

    @property
    def tools(self) -> list[dict[str, Any]]:
        """The functions, with their parameters in JSON Schema."""
        return [function | {"parameters": _as_json_schema(function["parameters"])} for function in self.functions]

    def fault_in(self, calls: list[dict[str, Any]]) -> Fault | None:
        """None if the calls, each {name: arguments}, are right."""
        checker, category = _checker(), self.id.rpartition("_")[0]
        verdict = checker.ast_checker(self.functions, calls, self.answers, checker.Language.PYTHON, category, "model")
        return None if verdict["valid"] else Fault(verdict["error_type"], str(verdict["error"][0]))


def shuffled_cases() -> list[Case]:
    """Always in the same order."""
    cases = []
    with zipfile.ZipFile(_wheel()) as wheel:
        for category in _CATEGORIES:
            asked, answered = (
                map(json.loads, wheel.read(f"bfcl_eval/data/{folder}BFCL_v4_{category}.json").splitlines())
                for folder in ("", "possible_answer/")
            )
            cases += [
                Case(case["id"], case["question"][0][-1]["content"], case["function"], answer["ground_truth"])
                for case, answer in zip(asked, answered, strict=True)
            ]
    random.Random(_SEED).shuffle(cases)
    return cases


def measuring_cases() -> list[Case]:
    return shuffled_cases()[:_MEASURED]


def other_cases() -> list[Case]:
    """Many requests are in both categories, so the twins of the measuring cases are left out too."""
    taken = {text for case in measuring_cases() for text in (case.request, case.wanted)}
    return [case for case in shuffled_cases() if not taken & {case.request, case.wanted}]


def _wheel() -> Path:
    wheel = CACHE / f"bfcl_eval-{_VERSION}-py3-none-any.whl"
    if not wheel.exists():
        options = ["--quiet", "--no-deps", "--only-binary=:all:", "--dest", str(CACHE)]
        subprocess.run([sys.executable, "-m", "pip", "download", *options, f"bfcl-eval=={_VERSION}"], check=True)
    return wheel


@cache
def _checker() -> Any:
    # Its table of models imports every vendor's SDK, and the checker asks it only how a model spells dots.
    table = SimpleNamespace(MODEL_CONFIG_MAPPING={"model": SimpleNamespace(underscore_to_dot=False)})
    sys.modules["bfcl_eval.constants.model_config"] = table  # type: ignore[assignment]
    sys.path.append(str(_wheel()))
    return import_module("bfcl_eval.eval_checker.ast_eval.ast_checker")


def _as_json_schema(schema: dict[str, Any]) -> dict[str, Any]:
    converted = dict(schema)
    if "type" in schema:
        converted["type"] = _JSON_TYPES.get(schema["type"], schema["type"])
    if "items" in schema:
        converted["items"] = _as_json_schema(schema["items"])
    if "properties" in schema:
        converted["properties"] = {name: _as_json_schema(each) for name, each in schema["properties"].items()}
    return converted
