"""Each back end, through its provider's own library."""

import threading

from remote.choosing import ANSWER, CALL, REQUEST
from remote.services import KEY, Fails, Says

_NOTES = {"notes.txt": "The spare key is under the blue flowerpot."}
_QUESTION = {"verb": "lookup", "question": "How do I get into the house?"}


def test_a_request_is_planned_shown_on_a_card_and_undone(sayso, service):
    sayso.write({"draft.txt": "words"})
    service.will(CALL)
    with sayso.unchanged():
        ended = sayso.run(request=REQUEST).expect("done")
        assert (sayso.files(), len(ended.cards)) == ({"Done/draft.txt": "words"}, 1)
        assert ended.result.remote_model == service.label
        assert sayso.take_back().expect("done").result.remote_model == ""
    (role, system), *_, last = service.heard[0].turns
    assert (role, last) == ("system", ("user", REQUEST)) and "move([FILES]" in system
    assert not sayso.prompts()


def test_a_reply_is_streamed_without_the_reasoning(sayso, service):
    service.will(Says("Air scatters blue light.", held=(held := threading.Event())))
    running = sayso.begin(ANSWER)
    assert running.next("output") == "Air"
    held.set()
    assert "Let me see" not in running.end().expect("done", "Air scatters blue light.").message
    assert (service.heard[0].limit, service.heard[0].temperature) == (512 + 2048, 0)


def test_a_choice_is_asked_for_as_structured_output(sayso, service):
    sayso.write(_NOTES)
    service.will('{"reply": "yes"}')
    found = sayso.done(_QUESTION).expect("done", "flowerpot").message
    assert service.heard[0].schema["properties"]["reply"]["enum"] == ["yes", "no"]
    assert "flowerpot" in service.heard[0].turns[-1][1]
    service.will('{"reply": "no"}')
    assert sayso.done(_QUESTION).message != found
    assert len(service.heard) == 1


def test_a_rate_limit_is_waited_out_but_not_for_ever(sayso, service):
    service.will(Fails(429, wait=0), "Scattering.")
    sayso.done(ANSWER).expect("done", "Scattering.")
    service.will(Fails(429, "Slow down", wait=0))
    sayso.run(ANSWER).expect("failed", f"{service.host} is limiting your requests (Slow down)")
    assert len(service.heard) == 3
    service.will(Fails(429, wait=3600))
    sayso.run(ANSWER).expect("failed", "in 3600 seconds")
    assert len(service.heard) == 1


def test_a_refused_cut_off_or_broken_reply_is_never_run(sayso, service):
    sayso.write({"draft.txt": "words"})
    for reply, words in [
        (Says(CALL, "refused"), f"{service.label} refused"),
        (Says(CALL, "cut"), "ran past 512 tokens"),
        (Says(CALL[:-2], "cut"), "ran past 512 tokens"),
        (Says("", "cut"), "remote_thinking_tokens"),
        (Says(CALL, None), "broke off"),
    ]:
        service.will(reply)
        with sayso.unchanged():
            assert not sayso.run(request=REQUEST).expect("failed", words).cards
    assert not sayso.prompts()


def test_a_wrong_key_is_named_and_never_repeated(sayso, service, serve):
    service.will(Fails(400, f"Bad header {KEY}"))
    sayso.run(ANSWER).expect("failed", "error 400 (Bad header [the key])")
    elsewhere = serve(service.provider)
    service.will(Fails(307, headers={"location": elsewhere.address + service.dialect.path}))
    sayso.run(ANSWER).expect("failed", "redirects")
    assert not elsewhere.heard
    sayso.store_key(service, "sk-mistyped")
    sayso.run(ANSWER).expect("failed", f"{service.host} did not accept the key", "sayso remote key")
    stored = b"".join(path.read_bytes() for path in sayso.home.rglob("*") if path.is_file())
    assert b"did not accept" in stored and KEY.encode() not in stored and b"sk-mistyped" not in stored
