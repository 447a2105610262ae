"""The real daemon, with a model that says what a test has written down for it."""

import json
import re
import time
from dataclasses import asdict

from sayso_api.locations import Locations
from saysod.api.server import run
from saysod.model.interface import Reply


class ScriptedModel:
    """Ignores grammars, as a misbehaving model would. Its last reply is repeated once the others are used up."""

    is_loaded = True

    def __init__(self, home):
        self._replies, self._prompts = home / "replies.json", home / "prompts.jsonl"

    def complete(self, prompt, progress, on_text=None):
        with self._prompts.open("a") as log:
            print(json.dumps(asdict(prompt)), file=log)
        reply, *rest = json.loads(self._replies.read_text())
        if rest:
            self._replies.write_text(json.dumps(rest))
        if "to" in reply:
            reply = {"text": reply["to"][prompt.messages[-1].content]}
        while reply.get("hangs"):
            progress.report("Thinking")
            time.sleep(0.01)
        if on_text:
            on_text(reply["text"])
        return Reply(reply["text"], reply.get("finished", True))

    def count_tokens(self, texts, progress):
        return [len(re.findall(r"\w{1,5}|\S", text)) for text in texts]

    def unload(self):
        pass


if __name__ == "__main__":
    locations = Locations.from_environment()
    run(locations, lambda *_: ScriptedModel(locations.state.parent))
