"""Searching 100,000 stored messages, by words and by meaning.

The messages are made up from a Zipf-distributed vocabulary and stored by the daemon's own code. Embedding them all
would take minutes, so their vectors are random, which costs a search the same. The questions, and the planted messages
that they must find, are embedded for real.
"""

import itertools
import random
import statistics
import string
import time

import numpy as np
import psutil

from bench.rig import Rig, daemon, report, token_time
from sayso_api.v1.conversations_pb2 import SearchConversationsRequest
from sayso_api.v1.conversations_pb2_grpc import ConversationServiceStub
from saysod.ledger.ledger import Ledger
from saysod.memory.conversations import Conversations, insert
from saysod.memory.database import VECTOR_BYTES, put_vector, transaction
from saysod.memory.turns import Turn

_MESSAGES = 100_000
_TURNS_IN_A_CONVERSATION = 10
_ROUNDS = 5
_COMMONEST = "the to in and of my file folder move put called what is it for a name pdf photo from last made"
_PLANTED = {
    "What did we call the folder for the invoices?": "Put the invoices in a folder called Heron",
    "who is my doctor": "My physician is Dr Haas",
    "move the pdf photo file to the folder": "Move the PDF file and the photo to the Otter folder",
    "我的航班是几号": "我的航班号是CA981",
}


def _fill(rig: Rig) -> None:
    chance, locations = random.Random(1), rig.client.locations
    words = [*_COMMONEST.split(), *("".join(chance.choices(string.ascii_lowercase, k=6)) for _ in range(30_000))]
    weights = list(itertools.accumulate(1 / rank for rank in range(1, len(words) + 1)))
    stored, start = Conversations(locations, Ledger(locations.state)), time.time() - 60 * _MESSAGES
    with transaction(stored.path) as database:
        for number in range(_MESSAGES // 2):
            name, moment = f"{number // _TURNS_IN_A_CONVERSATION:012x}", start + 120 * number
            request, reply = (" ".join(chance.choices(words, cum_weights=weights, k=length)) for length in (12, 25))
            values = name, bytes(rig.folder), moment
            database.execute("INSERT OR REPLACE INTO conversations VALUES (?, ?, 'bench', ?, '{}')", values)
            insert(database, Turn(name, f"{number:08x}", moment, "done", False, request, reply))
        noise = np.random.default_rng(1)
        for (passage,) in database.execute("UPDATE passages SET has_vector = 1 RETURNING id").fetchall():
            put_vector(database, passage, noise.normal(0, 400 / VECTOR_BYTES**0.5, VECTOR_BYTES).astype("i1").tobytes())
    for said in _PLANTED.values():
        stored.add(Turn("planted", "planted", time.time(), "done", True, said, "Noted."), str(rig.folder), "bench")


def _peak_megabytes(process: psutil.Process) -> float:
    with open(f"/proc/{process.pid}/status") as status:
        return next(int(line.split()[1]) for line in status if line.startswith("VmHWM")) * 1024 / 1e6


def main() -> None:
    with daemon() as rig:
        _fill(rig)
        stub = ConversationServiceStub(rig.client.channel)

        def seconds(question: str, during: str) -> float:
            start = time.perf_counter()
            hits = stub.SearchConversations(SearchConversationsRequest(query=question, during=during)).hits
            if _PLANTED[question] not in [hit.passage for hit in hits[:3]]:
                raise SystemExit(f"{question!r} did not find its message.")
            return time.perf_counter() - start

        first = seconds(next(iter(_PLANTED)), "")
        cases = itertools.product(_PLANTED, ("", "this month"))
        medians = [statistics.median(seconds(*case) for _ in range(_ROUNDS)) for case in cases]
        process = psutil.Process(rig.client.status().pid)
        peaks = [_peak_megabytes(each) for each in (process, *process.children(recursive=True))]
    token = token_time()
    detail = (
        f"the slowest of {len(medians)} searches, {max(medians) * 1000:.0f} ms; "
        f"their median {statistics.median(medians) * 1000:.0f} ms; "
        f"the first, which starts the embedder, {first:.1f} s; a token {token * 1000:.0f} ms"
    )
    report(f"Searching {_MESSAGES:,} messages", max(medians) / token, 5, "token-times", detail)
    report("Peak memory", sum(peaks), 300, "MB", f"the daemon {peaks[0]:.0f} MB, its embedder {sum(peaks[1:]):.0f} MB")


if __name__ == "__main__":
    main()
