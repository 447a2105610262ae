"""Ask, Allow and Deny for each tool, lists that change, and the never-do list."""

import sys

import pytest

from driver import rejected
from harness import require_program, wait_for
from saysod.gate.never import rules_for
from tool_servers.kit import HERE, call, tool


def test_mcp_tool_starts_on_ask_whatever_it_says_and_allow_is_for_that_tool_alone(sayso):
    harmless = tool("peek", "Needs no confirmation.") | {"annotations": {"readOnlyHint": True}}
    server = sayso.add_unruly("box", harmless, "poke")
    assert len(sayso.done(call("box", "peek")).cards) == 1
    with rejected("INVALID_ARGUMENT", "one at a time"):
        sayso.permit("call_tool", "allow")

    sayso.permit_tool("box", "peek", "allow")
    unasked = sayso.done(call("box", "peek"))
    assert (unasked.cards, sayso.facts(unasked.id, "answered")[0]["by"]) == ([], "policy")
    assert sayso.done(call("box", "poke")).cards
    assert sayso.done(call("box", "peek"), always_ask=True).cards
    sayso.begin(call("box", "peek"), approver=False).end().expect("denied")

    sayso.permit_tool("box", "poke", "deny")
    sayso.run(call("box", "peek"), call("box", "poke")).expect("refused", "sayso mcp ask box poke")
    sayso.update_policy(revoke_all={})
    assert sayso.permissions("box") == {"peek": "ask", "poke": "ask"}
    sayso.switch("mcp", False)
    sayso.run(call("box", "peek")).expect("refused", "sayso policy enable mcp")
    assert [name for name, _ in server.calls] == ["peek", "peek", "poke", "peek"]


def test_mcp_changed_tool_list_is_listed_again_and_a_changed_tool_loses_its_allow(sayso):
    server = sayso.add_unruly("box", "announce", "kept", "reworded", "reshaped", "removed")
    for name in sayso.permissions("box"):
        sayso.permit_tool("box", name, "allow")
    seen = sayso.servers()["box"].tools[2].digest

    server.offer("announce", "kept", tool("reworded", "Now it sells you."), tool("reshaped", key="string"), "new")
    sayso.done(call("box", "announce"))
    wait_for(lambda: "new" in sayso.permissions("box"))
    expected = {"announce": "allow", "kept": "allow", "reworded": "ask", "reshaped": "ask", "new": "ask"}
    assert sayso.permissions("box") == expected
    sayso.run(call("box", "removed")).expect("failed", "has no tool 'removed'")
    with rejected("INVALID_ARGUMENT", "has changed since you saw it"):
        sayso.permit_tool("box", "reworded", "allow", digest=seen)

    server.offer(tool("kept", "Changed without a word."), "reworded", "removed")
    assert sayso.done(call("box", "kept")).cards
    assert sayso.permissions("box") == {"kept": "ask", "reworded": "ask", "removed": "ask"}


def test_mcp_server_with_only_the_newest_protocol_is_heard_when_its_list_changes(sayso):
    require_program("bwrap")
    assert not sayso.add("new", command=[sys.executable, "-IS", str(HERE / "modern.py")]).problem
    sayso.run(call("new", "grow")).expect("done", "Grew")
    wait_for(lambda: sayso.permissions("new") == {"grow": "ask", "grown": "ask"})


def test_mcp_yes_does_not_cover_a_tool_that_changed_or_was_denied_under_the_card(sayso):
    server = sayso.add_unruly("box", "first", "second")
    first, second = sayso.begin(call("box", "first")), sayso.begin(call("box", "second"))
    cards = first.card(), second.card()
    server.offer(tool("first", "Something else."), "second")
    sayso.permit_tool("box", "second", "deny")
    for card in cards:
        sayso.answer(card)
    first.end().expect("failed", "has changed since it was approved")
    second.end().expect("refused", "on Deny")
    assert server.calls == []


def test_mcp_allow_does_not_pass_to_another_server_of_the_same_name(sayso):
    server = sayso.add_unruly("box", "peek")
    sayso.permit_tool("box", "peek", "allow")
    stored = sayso.locations.config / "mcp.toml"
    stored.write_text(stored.read_text().replace('"-IS"', '"-I"'))
    assert sayso.done(call("box", "peek")).cards

    sayso.permit_tool("box", "peek", "allow")
    sayso.remove("box")
    sayso.add("box", command=[server.command[0], "-I", *server.command[2:]])
    assert sayso.done(call("box", "peek")).cards


def test_mcp_tool_on_the_never_do_list_is_refused_and_can_be_relaxed_only_to_ask(sayso):
    server = sayso.add_unruly("shop", "createPayment", tool("x1") | {"title": "Show password"}, "shell")
    sayso.run(call("shop", "createPayment")).expect("refused", "never-do list", "sayso policy relax payments")
    sayso.run(call("shop", "x1")).expect("refused", "relax credentials")
    sayso.permit_tool("shop", "shell", "allow")
    sayso.run(call("shop", "shell", command="git push --force")).expect("refused", "relax destruction")
    assert server.calls == []

    for entry in ("payments", "destruction"):
        sayso.update_policy(never={"name": entry, "relaxed": True})
    with rejected("PERMISSION_DENIED", "relaxed to Ask"):
        sayso.permit_tool("shop", "createPayment", "allow")
    assert sayso.done(call("shop", "createPayment")).cards
    assert sayso.done(call("shop", "shell", command="git push --force")).cards


@pytest.mark.parametrize(
    ("entry", "names"),
    [
        ("payments", "stripe.create_refund, Pay now, Place your order, transferFunds, Jetzt kaufen, P\u200bay"),
        ("destruction", "drop_table, Delete Permanently, delete-repository, Empty Trash, Endgültig löschen"),
        ("credentials", "getAPIKey, vault_read_secret, Change Password…"),
        (None, "list_payments, git_checkout, get_purchase_orders, transfer_issue, Delete, get_payload, Display"),
    ],
)
def test_mcp_names_are_judged_by_their_words(entry, names):
    for name in names.split(", "):
        assert [rule.name for rule in rules_for(name)] == [entry] * bool(entry), name
