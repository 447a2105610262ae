"""The command line, the tray and the editor, all connected at once."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from playwright.sync_api import expect

from cli.conftest import Terminal
from desktop_session import Desktop, Tray, end
from driver import move
from harness import wait_for

pytestmark = pytest.mark.xdist_group("editor")


class DesktopBesidePlaywright(Desktop):
    def call(self, *arguments):
        """This thread's event loop is Playwright's."""
        with ThreadPoolExecutor() as other_thread:
            return other_thread.submit(super().call, *arguments).result()


@pytest.fixture
def tray(editor, sayso, tmp_path):
    with DesktopBesidePlaywright(tmp_path) as desktop:
        desktop.start_notifications()
        desktop.start_tray_host()
        with Tray(desktop, sayso) as running:
            yield running


@pytest.fixture
def terminal(sayso):
    started = Terminal(sayso, ["approvals"], columns=100, rows=30)
    with closing(started.process):
        yield started


def test_all_three_show_the_card_the_first_answer_wins_and_with_all_gone_it_is_denied(editor, tray, terminal, sayso):
    def approvers():
        return set(sayso.api.status().approvers)

    def propose(name):
        task = sayso.propose(move(name))
        assert name in terminal.until("Apply?")
        wait_for(lambda: name in str(tray.desktop.notifications()) and tray.is_showing_card())
        expect(editor.item(name)).to_be_visible()
        return task

    def answers(task):
        task.next("result")
        return [(facts["ending"], facts["by"]) for facts in sayso.facts(task.id, "answered")]

    sayso.write(dict.fromkeys(["a.txt", "b.txt", "c.txt", "d.txt"], ""))
    wait_for(lambda: approvers() == {"sayso approvals", "sayso tray", "VS Code"})
    for name, ending, client, answer in [
        ("a.txt", "approved", "VS Code", editor.button("Approve").click),
        ("b.txt", "denied", "sayso tray", lambda: tray.desktop.press("Don't allow")),
        ("c.txt", "approved", "sayso approvals", lambda: terminal.type("y")),
    ]:
        task = propose(name)
        answer()
        assert answers(task) == [(ending, client)]
        if client != "sayso approvals":
            terminal.until(f"{ending.capitalize()} by {client}")
        wait_for(lambda: not tray.is_showing_card())
        expect(editor.card).to_have_count(0)
        expect(editor.turn).to_contain_text(f"{ending.capitalize()} by {client}")

    task = propose("d.txt")
    editor.photograph("three-clients")
    terminal.process.close(force=True)
    end(tray.process)
    wait_for(lambda: approvers() == {"VS Code"})
    assert sayso.api.status().tasks[0].approval_id
    editor.page.close()
    assert answers(task) == [("no_approver", "")]
    assert set(sayso.files()) == {"Done/a.txt", "b.txt", "Done/c.txt", "d.txt"}
