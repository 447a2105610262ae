"""A rule and a one-off change are never taken for each other, whatever the model says."""

from automations.clocked import WHENEVER, step


def test_the_card_is_headed_as_an_automation(sayso):
    assert sayso.done(WHENEVER, step("trash", kind="tmp")).cards[0].plan.summary == "Add an automation"


def test_a_request_for_a_rule_is_not_done_once_instead(sayso):
    sayso.write({"a.pdf": "a"})
    with sayso.unchanged():
        ended = sayso.ask("Whenever a PDF lands here, move it to Papers", 'move(kind="pdf", to="Papers")')
    ended.expect("needs_information", "only once")


def test_a_one_off_request_is_offered_no_trigger(sayso):
    sayso.write({"a.pdf": "a"})
    sayso.ask("The new PDFs should go in Papers", 'move(kind="pdf", to="Papers")').expect("done")
    assert not any("whenever(" in prompt["grammar"] for prompt in sayso.prompts())
