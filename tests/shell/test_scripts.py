"""Running scripts, repairing them, and checking edits to them."""

import pytest

from harness import require_program

BROKEN = "prices = [2, 3]\n\n# Add them up.\nprint(sum(price))\n"
WORKING = BROKEN.replace("sum(price)", "sum(prices)")


def run_script(name, **arguments):
    return {"verb": "run_script", "files": [name], **arguments}


def fix(name):
    return {"verb": "fix_script", "files": [name]}


def code(*lines):
    return "\n".join(["```", *lines, "```"])


def commands(ended):
    return [card.command.command for card in ended.cards if card.HasField("command")]


def test_the_interpreter_comes_from_the_first_line_or_the_extension(sayso):
    sayso.write(
        {
            "-a b.py": "import sys; print(sys.argv[1:])",
            "tools/count": "#!/home/someone/venv/bin/python\r\nprint(open('data').read())\r\n",
            "tools/data": "beside it",
            "really shell.py": "#!/usr/bin/env bash\necho $((6 * 7))",
            "notes.txt": "words",
        }
    )
    ended = sayso.done(run_script("-a b.py", arguments="-n 'two words' $(touch x)"))
    assert ended.message == "['-n', 'two words', '$(touch', 'x)']"
    ended = sayso.done(run_script("tools/count"))
    assert (commands(ended), ended.message) == (["cd tools && python3 count"], "beside it")
    assert sayso.done(run_script("really shell.py")).message == "42"
    sayso.run(run_script("notes.txt")).expect("failed", "not a script")
    sayso.run(run_script("*.py")).expect("needs_information", "Which script")
    sayso.run(run_script("tools/count", arguments="'open")).expect("failed", "No closing quotation")


def test_a_short_file_that_a_script_writes_is_quoted(sayso):
    sayso.write({"area.py": "import sides\nopen('area.txt', 'w').write(str(sides.a * 3))", "sides.py": "a = 14"})
    sayso.done(run_script("area.py")).expect("done", "area.txt: 42")
    assert sayso.files().keys() == {"area.py", "sides.py", "area.txt"}


def test_a_repair_changes_only_the_failing_line_and_keeps_nothing_of_the_trial_runs(sayso):
    script = f"open('made.txt', 'w')\n{BROKEN}".replace("\n", "\r\n")
    sayso.write({"sum.py": script})
    sayso.will_say(code("print(sum(prices))"))
    ended = sayso.done(fix("sum.py")).expect("done", "NameError", "the model corrected it")
    assert commands(ended) == ["python3 sum.py"]
    assert sayso.files() == {"sum.py": script.replace("sum(price)", "sum(prices)")}
    assert "This line fails: print(sum(price))\nNameError" in sayso.prompts()[0]["messages"][-1]["content"]


def test_one_fault_can_hide_another_and_a_missing_line_can_be_added(sayso):
    sayso.write({"root.py": "# Roots.\nx = flaot(16)\n\nprint(math.sqrt(x))\n"})
    wider = code("import math", "x = float(16)", "print(math.sqrt(x))")
    sayso.will_say(code("x = float(16)"), code("print(math.sqrt(x) )"), wider)
    sayso.done(fix("root.py"))
    assert sayso.files() == {"root.py": "# Roots.\nimport math\nx = float(16)\n\nprint(math.sqrt(x))\n"}


@pytest.mark.parametrize(
    "reply",
    [
        code("print(sum(cost))"),
        code("# print(sum(price))"),
        code("pass"),
        code("prices = [2, 3]"),
        code("prices = [2, 3]", "try: print(sum(price))", "except NameError: print()"),
        {"text": code("print(sum(prices))"), "finished": False},
    ],
)
def test_a_repair_that_fails_or_hushes_the_error_up_is_never_done(sayso, reply):
    sayso.write({"sum.py": BROKEN})
    sayso.set("max_iterations", 2)
    sayso.will_say(reply)
    with sayso.unchanged():
        sayso.run(fix("sum.py")).expect("failed", "NameError", "could not make it run in 2 attempts")
    assert len(sayso.prompts()) == 2


def test_a_scripts_own_check_is_not_rewritten(sayso):
    sayso.write({"check.py": "assert 1 + 1 == 3\n", "quit.py": "import sys\nsys.exit(4)\n", "fine.py": WORKING})
    sayso.will_say(code("assert 1 + 1 == 2"))
    with sayso.unchanged():
        sayso.run(fix("check.py")).expect("failed", "AssertionError")
        sayso.run(fix("quit.py")).expect("failed", "status 4", "names no line")
        sayso.run(fix("fine.py")).expect("needs_information", "runs without an error")


def test_a_shell_script_that_carries_on_after_an_error_has_failed(sayso):
    sayso.write({"go.sh": "echo one\necoh two\necho three\n"})
    sayso.will_say(code("echo two"))
    sayso.done(fix("go.sh"))
    assert sayso.files() == {"go.sh": "echo one\necho two\necho three\n"}


def test_the_failing_line_is_found_in_javascript(sayso):
    require_program("node")
    sayso.write({"go.js": "function show(n) {\n  console.lg(n);\n}\nshow(1);\n"})
    sayso.will_say(code("console.log(n);"))
    sayso.done(fix("go.js")).expect("done", "TypeError: console.lg is not a function")
    assert sayso.files() == {"go.js": "function show(n) {\n  console.log(n);\n}\nshow(1);\n"}


def edit(sayso, old, new, *replies, then=""):
    request = f"In sum.py replace {old} with {new}{' and run it' * bool(then)}"
    sayso.will_say(f'replace_text("sum.py", old="{old}", new="{new}")', *filter(None, [then]), *replies)
    return sayso.begin(request=request)


def test_an_edit_in_words_is_run_before_it_is_proposed_but_one_in_a_plan_file_is_not(sayso):
    sayso.write({"sum.py": f"{WORKING}open('made.txt', 'w')\n"})
    ended = edit(sayso, "3", "7").end("approve_with_effects").expect("done", "ran in the sandbox without an error")
    assert [card.WhichOneof("card") for card in ended.cards] == ["command", "plan"]
    assert list(sayso.files()) == ["sum.py"]
    assert not commands(sayso.done({"verb": "append", "files": ["sum.py"], "text": "nonsense"}))


def test_an_edit_that_breaks_a_script_is_corrected_and_then_asks_even_on_allow(sayso):
    sayso.write({"sum.py": WORKING})
    sayso.permit("append", "allow")
    sayso.permit("run_script", "allow")
    ended = sayso.ask("Add print(9 to sum.py", 'append("sum.py", text="print(9")', code("print(9)")).expect("done")
    assert [card.WhichOneof("card") for card in ended.cards] == ["plan"]
    assert sayso.files() == {"sum.py": f"{WORKING}print(9)\n"}


def test_taking_the_edit_back_is_no_correction(sayso):
    sayso.write({"sum.py": WORKING})
    with sayso.unchanged():
        edit(sayso, "print", "show", code("print(sum(prices))")).end("approve").expect("failed", "With that edit")


def test_a_later_run_stands_in_for_the_check(sayso):
    sayso.write({"sum.py": WORKING})
    ended = edit(sayso, "sum", "maximum", code("print(max(prices))"), then="run_script(them)").end("approve")
    assert commands(ended.expect("done", "the model corrected it")) == ["python3 sum.py"]
    assert (ended.message.partition("\n")[0], sayso.files()) == ("3", {"sum.py": WORKING.replace("sum(", "max(")})


@pytest.mark.parametrize(
    ("rest", "reason"),
    [
        ("import sys\nprint(sys.argv[1])", "needs arguments"),
        ("import argparse\np = argparse.ArgumentParser()\np.add_argument('n')\np.parse_args()", "needs arguments"),
        ("input()", "no input"),
        ("import a_library_of_my_own", "needs a library"),
        ("open('missing.csv')", "as it did before the edit"),
    ],
)
def test_a_check_that_cannot_apply_is_a_note(sayso, rest, reason):
    sayso.write({"sum.py": f"{WORKING}{rest}\n"})
    edit(sayso, "3", "7").end("approve").expect("done", "could not be checked", reason)
    assert "[2, 7]" in sayso.files()["sum.py"]


def test_so_is_one_that_is_not_approved_or_not_permitted(sayso):
    sayso.write({"sum.py": WORKING})
    task = edit(sayso, "3", "7")
    sayso.answer(task.card(), "deny")
    task.end("approve").expect("done", "The run was not approved")
    sayso.permit("run_script", "deny")
    assert not commands(edit(sayso, "7", "8").end("approve").expect("done", "could not be checked"))
    assert "[2, 8]" in sayso.files()["sum.py"]


def test_the_real_model_repairs_a_misspelt_name(real_daemon):
    real_daemon.write({"sum.py": BROKEN})
    result = real_daemon.apply(fix("sum.py"))
    assert (result.returncode, real_daemon.files()) == (0, {"sum.py": WORKING}), result.stdout


def test_a_script_that_the_model_writes_is_run_before_it_is_proposed(sayso):
    sayso.will_say(f"Here it is:\n{code(WORKING.strip())}\nEnjoy.")
    sayso.done({"verb": "write", "path": "sum.py", "about": "adding up"}).expect("done", "ran in the sandbox")
    assert sayso.files() == {"sum.py": WORKING}
