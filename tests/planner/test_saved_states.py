import subprocess
import sys

# In a process of its own, as in the daemon, so that the model's memory is given back.
SCRIPT = """
from unittest import mock
from sayso_api.locations import Locations
from saysod.catalogue.library import Library
from saysod.model.context import Context
from saysod.model.local import Setup
from saysod.model.weights import Weights
from saysod.progress import Progress

model = Library(Locations.from_environment().models).active("")
context = Context(Setup(model.name, str(model.path), model.size_bytes, model.layers, 2048, 2, 0))
one, other, progress = list(range(600, 630)), list(range(700, 730)), Progress()
context.start_with(one, progress)
first = context.logits_after([*one, 500], progress)
for forget in (lambda: context.start_with(other, progress), lambda: context.make_room(2000)):
    forget()
    with mock.patch.object(Weights, "evaluate", None):
        context.start_with(one, progress)
    print((context.logits_after([*one, 500], progress) == first).all())
"""


def test_a_saved_prefix_comes_back_exactly_and_without_being_evaluated_even_in_a_larger_context(installed_model):
    ran = subprocess.run([sys.executable, "-c", SCRIPT], capture_output=True, text=True, check=True)
    assert ran.stdout == "True\nTrue\n"
