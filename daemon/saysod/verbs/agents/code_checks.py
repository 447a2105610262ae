"""Faults that code can find in code. This runs in the child process, since it parses users' files."""

import ast
import builtins
import re
import symtable
import warnings
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Literal

Severity = Literal["critical", "high", "medium", "low"]
_Fault = tuple[int, Severity, str]

_LONGEST_LINE = 500
_SQL = r"(?i)\b(select\s.+\sfrom|insert\s+into|update\s.+\sset|delete\s+from)\b"
_BUILT_SQL = "SQL is built from values, which allows injection. Pass them as parameters."
_EVALUATES = "Text is run as code. Whoever controls the text controls the program."
# The languages that each is for, if not all.
_PATTERNS: tuple[tuple[str, str, Severity, str], ...] = (
    ("", r"^(<{7}|>{7}) ", "critical", "A merge conflict is left in the file."),
    (
        "",
        r"""(?i:password|passwd|secret|api_?key|token)["']?\s*(=|:|:=|=>)\s*["'][^"'\s$<{]{6,}["']"""
        r"|-{5}BEGIN [A-Z ]*PRIVATE KEY",
        "critical",
        "A secret seems to be written into the code. Read it from the environment, and replace it.",
    ),
    ("js ts jsx tsx php rb", r"(?<![\w.$])eval\s*\(", "high", _EVALUATES),
    ("js ts jsx tsx java go php rb cs", _SQL + r""".*(["']\s*[+.]\s*[\w$]|[$#]\{)""", "critical", _BUILT_SQL),
    ("js ts jsx tsx", r"""\.innerHTML\s*\+?=\s*(?!["']*;?$)[\w`]""", "high", "A value becomes HTML, scripts included."),
    ("js ts jsx tsx", r"^\s*debugger\b", "low", "A debugger statement is left in."),
    ("js ts jsx tsx java cs cpp php", r"catch\s*(\([^)]*\))?\s*\{\s*\}", "medium", "Errors are silently dropped."),
    ("c h cpp", r"\b(gets|strcpy|strcat|sprintf)\s*\(", "high", "This call can overflow its buffer."),
    ("sh", r"\brm\s+-\w*r\w*\s+\$", "high", "If this unquoted variable is empty or has spaces, other files go."),
    ("sh", r"\b(curl|wget)\b[^|]*\|\s*(sudo\s+)?(ba)?sh\b", "high", "A download is run unchecked."),
    ("", r"(#|//|/\*|--)\s*(TODO|FIXME|XXX)\b", "low", "Work is marked as unfinished."),
)


@dataclass(frozen=True)
class Finding:
    path: str
    line: int
    severity: Severity
    problem: str
    found_by: str = "a check"


def lines_of(text: str) -> list[str]:
    """As editors and Git number them: a form feed starts no line."""
    return re.split(r"\r\n|\n|\r", text.removesuffix("\n").removesuffix("\r"))


def findings_in(texts: Mapping[str, str]) -> list[Finding]:
    found = []
    for path, text in texts.items():
        extension, lines = path.rpartition(".")[2].lower(), lines_of(text)
        faults = [*_by_pattern(lines, extension), *(_in_python(text) if extension == "py" else ())]
        found += [Finding(path, min(at, len(lines)), level, problem) for at, level, problem in dict.fromkeys(faults)]
    return found


def _by_pattern(lines: list[str], extension: str) -> Iterator[_Fault]:
    for languages, pattern, severity, problem in _PATTERNS:
        if not languages or extension in languages.split():
            search = re.compile(pattern).search
            yield from ((at, severity, problem) for at, line in enumerate(lines, 1) if search(line[:_LONGEST_LINE]))


def _in_python(text: str) -> Iterator[_Fault]:
    try:
        with warnings.catch_warnings(action="ignore"):
            tree, table = ast.parse(text), symtable.symtable(text, "code", "exec")
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        yield getattr(error, "lineno", 1) or 1, "critical", f"Python cannot parse it: {getattr(error, 'msg', error)}."
        return
    undefined = set() if re.search(r"import\s+\*", text) else _undefined(table)
    for node in ast.walk(tree):
        if isinstance(node, ast.Name) and node.id in undefined:
            yield node.lineno, "high", f"{node.id} is not defined."
        elif fault := _fault_of(node):
            yield getattr(node, "lineno", 1), *fault


def _undefined(module: symtable.SymbolTable) -> set[str]:
    scopes = [module]
    for scope in scopes:
        scopes += scope.get_children()
    symbols = [symbol for scope in scopes for symbol in scope.get_symbols()]
    bound = {s.get_name() for s in symbols if s.is_assigned() or s.is_imported() or s.is_parameter()}
    return {s.get_name() for s in symbols if not s.get_name().startswith("__")} - bound - set(dir(builtins))


def _fault_of(node: ast.AST) -> tuple[Severity, str] | None:
    match node:
        case ast.Call():
            return _fault_of_call(node)
        case ast.JoinedStr(values=[ast.Constant(str(start)), _, *_]) | ast.BinOp(ast.Constant(str(start))) if re.search(
            _SQL, start[:_LONGEST_LINE]
        ) and re.search(r"""[=(<>]\s*['"]?(%s['"]?)?$""", start):
            return "critical", _BUILT_SQL
        case ast.ExceptHandler(type=None):
            return "medium", "A bare except also catches Ctrl-C, and hides real faults."
        case ast.ExceptHandler(type=ast.Name("Exception"), body=[ast.Pass()]):
            return "medium", "Errors are silently dropped."
        case ast.FunctionDef(args=arguments) | ast.AsyncFunctionDef(args=arguments) if any(
            isinstance(each, ast.List | ast.Dict | ast.Set) for each in (*arguments.defaults, *arguments.kw_defaults)
        ):
            return "medium", "A mutable default is shared by all calls."
        case ast.Assert(ast.Tuple([_, *_])):
            return "high", "An assert of a tuple always passes."
        case ast.Compare(ops=[ast.Eq() | ast.NotEq()], comparators=[ast.Constant(None)]):
            return "low", "Compare with None by `is`."
    return None


def _fault_of_call(call: ast.Call) -> tuple[Severity, str] | None:
    name = ast.unparse(call.func)
    flags = {each.arg: each.value.value for each in call.keywords if isinstance(each.value, ast.Constant)}
    takes_a_value = bool(call.args) and not isinstance(call.args[0], ast.Constant)
    if name in ("eval", "exec") and takes_a_value:
        return "high", _EVALUATES
    if takes_a_value and (name in ("os.system", "os.popen") or flags.get("shell") is True):
        return "high", "A shell command is built from values, which allows injection. Pass a list of arguments."
    if name in ("pickle.load", "pickle.loads") or (name == "yaml.load" and not call.args[1:] and not call.keywords):
        return "high", "Loading untrusted data this way can run code."
    if flags.get("verify") is False:
        return "high", "The server's certificate is not checked."
    if name in ("breakpoint", "pdb.set_trace"):
        return "low", "A debugger call is left in."
    return None
