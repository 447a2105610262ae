"""The scripted daemon, with a verb for each kind of card. With --old it plays an earlier release."""

import runpy
import sys
from pathlib import Path

from google.protobuf import descriptor_pb2, descriptor_pool
from grpc_reflection.v1alpha import reflection

from sayso_api.v1 import tasks_pb2
from saysod.api import daemon
from saysod.api.cards import Cards
from saysod.gate.cards import Action, Enquiry, FieldKind, FormField
from saysod.verbs.registry import VERBS
from saysod.verbs.results import Text
from saysod.verbs.verb import Verb

_FIELDS = (
    FormField("size", "Size", FieldKind.INTEGER, required=True),
    FormField("hot", "Hot", FieldKind.BOOLEAN),
    FormField("toppings", "Toppings", FieldKind.CHOICES, choices=("ham", "egg")),
    FormField("base", "Base", FieldKind.CHOICE, choices=("thin", "thick"), default="thin"),
)


class Act(Verb):
    """Do something for good."""

    verb = "act"
    acts_outside = True

    summary: str

    def rehearse(self, rehearsal):
        action = Action(self.summary, (("Address", "https://example.org/![x](y)"),), b"picture")
        return Text(rehearsal.gate.act(self, action, lambda: "Sent."))


class Enquire(Verb):
    """Ask the user for values."""

    verb = "enquire"

    def rehearse(self, rehearsal):
        return Text(str(rehearsal.gate.enquire(Enquiry("kitchen", "Which pizza?", _FIELDS))))


def _with_a_newer_kind(describe):
    """To an older client, a newer kind of card is an approval with no card."""

    def approval(self, approval):
        message = describe(self, approval)
        if message.action.summary == "of a newer kind":
            message.ClearField("action")
        return message

    return approval


def _pool_without_always_ask():
    pool = descriptor_pool.DescriptorPool()

    def add(file):
        for dependency in file.dependencies:
            add(dependency)
        proto = descriptor_pb2.FileDescriptorProto.FromString(file.serialized_pb)
        for message in proto.message_type:
            for field in [field for field in message.field if field.name == "always_ask"]:
                message.field.remove(field)
        pool.Add(proto)

    add(tasks_pb2.DESCRIPTOR)
    return pool


if __name__ == "__main__":
    VERBS.update(act=Act, enquire=Enquire)
    Cards.approval = _with_a_newer_kind(Cards.approval)
    if "--old" in sys.argv:
        daemon.version = lambda _: "0.0.1"
        enable = reflection.enable_server_reflection
        reflection.enable_server_reflection = lambda names, server: enable(names, server, _pool_without_always_ask())
    runpy.run_path(str(Path(__file__).parents[1] / "scripted_daemon.py"), run_name="__main__")
