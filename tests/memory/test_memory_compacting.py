"""What the model is shown of a long conversation."""

import os

from sayso_api.v1.tasks_pb2 import RunTaskRequest
from scripted_daemon import ScriptedModel

TOPICS = ["tides", "yeast", "chess", "volcanoes", "violins", "glaciers", "bees", "sonnets", "magnets", "canals"]


def tokens(prompt):
    return sum(ScriptedModel.count_tokens(None, [message["content"] for message in prompt["messages"]], None))


def shown(prompt):
    return "\n".join(message["content"] for message in prompt["messages"])


def test_200_turns_never_overflow_4096_tokens_and_the_first_is_still_recalled(alone):
    alone.write({"log.txt": "The pump ran for an hour without a fault.\n" * 900})
    session = alone.open()
    chat = {"session_id": session.session_id}
    alone.tell("My bicycle's frame number is WB40917", session=session)
    for turn in range(2, 200):
        topic = TOPICS[turn % len(TOPICS)]
        if turn % 66 == 0:
            alone.will_say('read("log.txt")')
            alone.done(request="show me log.txt", **chat)
        else:
            alone.will_say(
                f"Here is fact {turn} about {topic}. " + "There is much more to it than one would think. " * 4
            )
            alone.done(request=f"Tell me fact {turn} about {topic}", agent="Quick Answer", **chat)
    assert "WB40917" not in shown(alone.prompts()[-1])
    alone.tell("What is the serial of my bike?", session=session)
    prompts = alone.prompts()
    assert "WB40917" in shown(prompts[-1]) and "fact 199" in shown(prompts[-1])
    assert max(map(tokens, prompts)) <= 0.75 * 4096
    assert [each.turns for each in alone.conversations()] == [200]
    assert "WB40917" in alone.recall("what did I tell you about my bike")


def test_at_75_percent_turns_are_compacted_but_the_request_and_an_open_question_survive(sayso):
    sayso.set("context_tokens", 2048)
    sayso.write({"a.pdf": "a"})
    session = sayso.open()
    chat = {"session_id": session.session_id}
    question = sayso.ask("Move the PDFs", 'ask(missing="destination")', **chat).expect("needs_information").message
    essay = "An essay on tides. " + "Waves come and go. " * 80 + "The end."
    for _ in range(14):
        sayso.tell("Please explain to me why the sea rises and falls twice each day", essay, session)
    sayso.tell("Go on", essay, session)
    assert "The end." in shown(sayso.prompts()[-1])
    request = "Check this: " + "1, " * 660
    sayso.tell(request, session=session)
    prompt = sayso.prompts()[-1]
    assert 0.65 * 2048 < tokens(prompt) <= 0.75 * 2048
    assert prompt["messages"][-1]["content"] == request.strip()
    assert "An essay on tides." in shown(prompt) and "The end." not in shown(prompt)
    assert "Move the PDFs" in shown(prompt) and question[:30] in shown(prompt)


def test_the_real_model_answers_from_an_earlier_turn(real_daemon):
    with real_daemon.client() as client, client.session(os.fsencode(real_daemon.folder)) as session:
        for words in (
            "My bicycle's frame number is WB40917",
            "What is the capital of Peru?",
            "What is my frame number?",
        ):
            request = RunTaskRequest(session_id=session.session_id, request=words, agent="Quick Answer")
            *_, last = client.tasks.RunTask(request)
    assert "WB40917" in last.result.message
