"""What a command can see and reach, and what happens where the sandbox cannot be had."""

import socket

import pytest

from saysod.errors import Refusal
from saysod.gate.never import must_ask


def run(command):
    return {"verb": "run", "command": command}


def test_only_the_workspace_is_in_sight(sayso, tmp_path):
    (tmp_path / "beside.txt").write_text("private")
    (sayso.folder / "link").symlink_to(tmp_path / "beside.txt")
    hidden = [tmp_path / "beside.txt", "link", sayso.locations.state, sayso.locations.config, sayso.locations.socket]
    tests = "".join(f"test -e '{path}' && echo '{path}'; " for path in [*hidden, "/home", "/root", "/run", "/var"])
    assert sayso.done(run(f"{tests}pwd")).message == str(sayso.folder)


def test_the_daemons_environment_and_terminal_are_out_of_reach(sayso):
    assert "SAYSO" not in sayso.done(run("env; cat /proc/*/environ; true")).message
    sayso.run(run("echo hello > /dev/tty")).expect("failed", "no terminal")


def test_there_is_no_network(sayso):
    with socket.create_server(("127.0.0.1", 0)) as server:
        sayso.run(run(f"echo hello > /dev/tcp/127.0.0.1/{server.getsockname()[1]}")).expect("failed", "refused")
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


def test_nothing_is_written_outside(sayso, tmp_path):
    sayso.run(run("touch ../beside.txt"))
    assert not (tmp_path / "beside.txt").exists()
    assert (
        sayso.done(run("for place in / /usr /etc /dev; do test -w $place && echo $place; done; echo .")).message == "."
    )


def check_blocked_paths(sayso):
    sayso.write({"Tax/secret.txt": "classified", "Tax/open.txt": "open", "Private/diary.txt": "classified"})
    sayso.rule("Tax/secret.txt", "blocked")
    sayso.rule("Private", "blocked")
    with sayso.unchanged():
        assert (
            sayso.done(run("find . -mindepth 1 | sort; grep -r classified .; true")).message == "./Tax\n./Tax/open.txt"
        )
        for command in ("echo classified > Tax/secret.txt", "mkdir Private", "rm -r Tax", "mv Tax Other"):
            sayso.run(run(command)).expect("refused")
    sayso.done(run("rm Tax/*"))
    assert sayso.files().keys() == {"Tax/secret.txt", "Private/diary.txt", "Trash/Tax/open.txt"}


def test_blocked_paths_are_hidden_on_an_overlay(sayso):
    check_blocked_paths(sayso)


def test_without_an_overlay_a_copy_serves_up_to_a_size(without_overlay):
    sayso = without_overlay
    check_blocked_paths(sayso)
    assert "on a copy of the folder, up to 200.0 MB" in " ".join(sayso.sayso("doctor").stdout.split())
    with (sayso.folder / "film.mkv").open("wb") as film:
        film.truncate(201 * 10**6)
    sayso.run(run("ls")).expect("failed", "200.0 MB", "Nothing was run")


def check_shell_is_off(sayso, cause):
    sayso.write({"a.py": "print(1)\n"})
    with sayso.unchanged():
        for call in (run("touch made"), {"verb": "run_script", "files": ["a.py"]}, {"verb": "git"}):
            assert not sayso.run(call).expect("refused", "shell is off", cause, "apt install bubblewrap").cards
    assert "apt install bubblewrap" in " ".join(sayso.sayso("doctor").stdout.split())
    sayso.ask("in a.py change 1 to 2", 'replace_text("a.py", old="1", new="2")').expect("done", "could not be checked")
    assert sayso.files() == {"a.py": "print(2)\n"}


def test_a_sandbox_that_cannot_start_switches_the_shell_off(with_bwrap):
    cause = "bwrap: setting up uid map: Permission denied"
    check_shell_is_off(with_bwrap(f"echo '{cause}' >&2; exit 1"), cause)


def test_so_does_a_missing_one(alone, tmp_path):
    alone.environment["PATH"] = str(tmp_path)
    alone.start()
    check_shell_is_off(alone, "not installed")


@pytest.mark.parametrize(
    "command",
    [
        "rm -rf ~",
        'ls && sudo /bin/rm -r "$HOME/Documents"',
        "bash -c 'rm -rf /'",
        "echo $(cat ~/.ssh/id_ed25519)",
        "true\nmkfs.ext4 /dev/sda1",
        "cat image >/dev/sda",
        "rm -r /home/kim/work/../Pictures",
        "LANG=C stripe charges create",
        "git push origin main --force",
    ],
)
def test_the_never_do_list_matches_actions(command):
    with pytest.raises(Refusal, match="never-do list"):
        must_ask(command, [], "/home/kim/work")


@pytest.mark.parametrize(
    "command",
    [
        "mv 'bank statement.pdf' passwd",
        "grep 'git credential' notes.txt",
        "echo rm -rf /",
        "rm 'either /or.txt' /tmp/x /home/kim/work/old.txt",
        "cat 'pass show.txt' .ssh/notes",
        "echo 'unfinished",
    ],
)
def test_but_not_the_names_of_files(command):
    assert not must_ask(command, [], "/home/kim/work")


def test_a_forbidden_command_sinks_the_plan_before_any_card_and_once_relaxed_always_asks(sayso):
    sayso.permit("run", "allow")
    forbidden = run("false && passwd; true")
    assert not sayso.run(run("ls"), forbidden).expect("refused", "sayso policy relax credentials").cards
    assert sayso.sayso("policy", "relax", "credentials").returncode == 0
    assert len(sayso.done(run("ls"), forbidden).cards) == 1
