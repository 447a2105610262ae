import subprocess
import sys

# In a process of its own, as in the daemon, so that the model's memory is given back.
SCRIPT = """
import llama_cpp
from sayso_api.locations import Locations
from saysod.catalogue.library import Library
from saysod.model.context import Context
from saysod.progress import Progress

llama = llama_cpp.Llama(str(Library(Locations.from_environment().models).active("").path), n_ctx=256, verbose=False)
context, progress = Context(llama), Progress()
one, other = (llama.tokenize(text * 5) for text in (b"The keeper lit the lamp. ", b"Ripe pears fall in autumn. "))
context.start_with(one, progress)
first = context.logits_after([*one, 500], progress)
context.start_with(other, progress)
evaluate, llama.eval = llama.eval, None
context.start_with(one, progress)
llama.eval = evaluate
print((context.logits_after([*one, 500], progress) == first).all())
"""


def test_a_saved_prefix_comes_back_exactly_and_without_being_evaluated(installed_model):
    assert subprocess.run([sys.executable, "-c", SCRIPT], capture_output=True, text=True, check=True).stdout == "True\n"
