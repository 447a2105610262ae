"""One user, one terminal, one card."""

import re

from rich.cells import cell_len

from harness import require_program

UNTOUCHED = {"a.pdf": "a", "b.pdf": "b", "c.pdf": "c"}


def test_a_card_shows_both_trees_and_the_diff_and_only_yes_applies_it(daemon, terminal, plan_file):
    files = {"bill.pdf": "x", "notes.txt": "Monday\n"}
    daemon.write(files)
    plan = plan_file(
        {"verb": "move", "files": ["bill.pdf"], "to": "Bills"},
        {"verb": "replace_text", "files": ["notes.txt"], "old": "Monday", "new": "Friday"},
    )
    user = terminal("apply", plan)
    card = user.prompt()
    assert re.search(r"Before +After", card)
    assert re.search(r"─ bill.pdf +\d ├─ Bills/  \(new\)", card)
    assert "-Monday" in card and "+Friday" in card
    for not_a_yes in ("", "yes please", "y2", "a"):
        assert "Type y or n" in user.answer(not_a_yes)
    assert daemon.files() == files
    user.type("Y")
    receipt, status = user.end()
    assert (status, daemon.files()) == (0, {"Bills/bill.pdf": "x", "notes.txt": "Friday\n"})
    assert daemon.undo(re.search(r"To undo: sayso undo (\w+)", receipt)[1]).returncode == 0
    assert daemon.files() == files


def test_no_and_ctrl_d_and_ctrl_c_all_change_nothing(daemon, terminal, archiving):
    for keys, expected in (("n\n", 3), ("\x04", 3), ("\x03", 1)):
        user = terminal("apply", archiving)
        user.prompt()
        user.process.send(keys)
        screen, status = user.end()
        assert "nothing was changed" in screen.lower()
        assert (status, daemon.files()) == (expected, UNTOUCHED)


def test_what_is_typed_before_a_card_appears_does_not_answer_it(daemon, terminal, archiving):
    user = terminal("apply", archiving)
    user.type("y")
    user.prompt()
    user.type("n")
    assert (user.end()[1], daemon.files()) == (3, UNTOUCHED)


def test_dropped_items_are_left_out_of_a_new_card(daemon, terminal, archiving):
    user = terminal("apply", archiving)
    user.prompt()
    for wrong in ("d", "d 0", "d 5", "d 3-2", "d two"):
        assert "from 1 to 4" in user.answer(wrong)
    card = user.answer("d 2, 4-4")
    assert "b.pdf" in card and "a.pdf" not in card and "c.pdf" not in card
    user.type("y")
    assert (user.end()[1], daemon.files()) == (0, {"Archive/b.pdf": "b", "a.pdf": "a", "c.pdf": "c"})


def test_thousands_of_moves_are_summed_up_and_paged_and_one_removal_is_not_hidden(daemon, terminal, plan_file):
    daemon.write({f"{number}.log": "" for number in range(2000)} | {"thesis.txt": "years of work"})
    plan = plan_file({"verb": "move", "files": ["*.log"], "to": "Logs"}, {"verb": "trash", "files": ["thesis.txt"]})
    user = terminal("apply", plan, rows=30)
    card = user.prompt()
    assert len(card.splitlines()) <= 30
    assert re.search(r"2,000 × move +\./ → Logs/", card) and re.search(r" 1 × trash", card)

    def numbers(page):
        return [int(number) for number in re.findall(r"^ *(\d+) ", page, re.MULTILINE)]

    first, second = numbers(user.answer("l")), numbers(user.answer(""))
    assert 20 < len(second) < 30
    assert first + second == list(range(1, len(first + second) + 1))
    last_page = user.answer("l 2000")
    assert numbers(last_page) == [2000, 2001, 2002, 2003] and "Trash/thesis.txt" in last_page
    assert "thesis" not in user.answer("d 2002-2003").split("Make 1 folder and move 2,000 files")[1]
    user.type("y")
    assert user.end()[1] == 0
    assert sorted(path.name for path in daemon.folder.iterdir()) == ["Logs", "thesis.txt"]


def test_the_list_has_the_steps_and_lines_that_the_card_leaves_out(terminal, plan_file):
    text = "".join(f"line {number}\n" for number in range(50))
    plan = plan_file(*({"verb": "write", "path": f"{name}.txt", "text": text} for name in "uvwxyz"))
    user = terminal("apply", plan, rows=500)
    card = user.prompt()
    assert "1 more step" in card and "cut short" in card and "+line 49" not in card
    listing = user.answer("l")
    assert 'write(path="z.txt"' in listing and listing.count("+line 49") == 6


def test_names_and_content_cannot_drive_the_terminal(daemon, terminal, plan_file):
    names = ["clear\x1b[2J.txt", "title\x1b]0;owned\x07.txt", "two\nlines.txt", "\u202efdp.txt", "\udcff.txt"]
    daemon.write(dict.fromkeys([*names, "[bold]:smile:.txt"], "old \x1b[2J\x9b2J\n"))
    user = terminal("apply", plan_file({"verb": "replace_text", "files": ["*.txt"], "old": "old", "new": "new"}))
    card = user.prompt()
    for spelt in (r"clear\x1b[2J.txt", r"two\nlines.txt", r"\u202efdp.txt", r"\xff.txt", "[bold]:smile:.txt"):
        assert spelt in card
    listing = user.answer("l")
    user.type("y")
    receipt, status = user.end()
    assert status == 0
    printed = [daemon.sayso(*command).stdout for command in (["log"], ["log", "--json"], ["read", names[0]])]
    for shown in (card, listing, receipt, *printed):
        assert shown and not re.search("[\x07\x1b\x9b\u202e\udcff]", shown)


def test_a_narrow_terminal_wraps_names_and_cuts_none(daemon, terminal, plan_file):
    name = "東京-" + "q" * 70 + ".pdf"
    daemon.write({name: "", "short.pdf": ""})
    card = terminal("apply", plan_file({"verb": "move", "files": ["*.pdf"], "to": "Far/Down"}), columns=32).prompt()
    lines = card[card.index("╭") :].splitlines()
    assert max(map(cell_len, lines)) <= 32
    assert re.sub(r"[\s│]", "", card).count(name) == 2


def test_a_command_is_asked_about_before_it_runs_and_its_output_is_not_repeated(daemon, terminal, plan_file):
    require_program("bwrap")
    user = terminal("apply", plan_file({"verb": "run", "command": "expr 6 + 36 | sed 's/^/ sum /' | tee sum.txt"}))
    assert "sum 42" not in user.until("Run it?") + user.prompt()
    user.type("a")
    screen, status = user.end()
    assert screen.count("sum 42") == 1
    assert (status, daemon.files()) == (0, {"sum.txt": " sum 42\n"})


def test_a_card_that_expires_says_so_once(daemon, terminal, archiving):
    daemon.sayso("config", "set", "approval_timeout_seconds", "0.5")
    screen, status = terminal("apply", archiving).end()
    assert screen.count("counts as a no") == 1
    assert (status, daemon.files()) == (3, UNTOUCHED)


def test_a_daemon_that_dies_under_a_card_is_reported_and_started_again(daemon, terminal, archiving):
    user = terminal("apply", archiving)
    user.prompt()
    daemon.process.kill()
    screen, status = user.end()
    assert "The daemon went away" in screen and "Traceback" not in screen
    assert (status, daemon.files()) == (1, UNTOUCHED)
    assert daemon.sayso("apply", "--yes", archiving).returncode == 0
