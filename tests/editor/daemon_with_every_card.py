"""The scripted daemon, with a verb for each kind of card that otherwise takes the web or another program."""

import io
import json
import runpy
from pathlib import Path

from PIL import Image

from saysod.gate.cards import Action, Enquiry, FieldKind, FormField
from saysod.verbs.registry import VERBS
from saysod.verbs.results import Text
from saysod.verbs.verb import Verb


class Act(Verb):
    verb = "act"
    acts_outside = True

    summary: str
    text: str = ""

    def rehearse(self, rehearsal):
        Image.new("RGB", (160, 60), "steelblue").save(picture := io.BytesIO(), "PNG")
        action = Action(self.summary, (("Message", self.text),), picture.getvalue())
        return Text(rehearsal.gate.act(self, action, lambda: "Sent."))


class Enquire(Verb):
    verb = "enquire"

    def rehearse(self, rehearsal):
        fields = (
            FormField("name", "Name", description="As on the booking", required=True),
            FormField("seats", "Seats", FieldKind.INTEGER, default="2"),
            FormField("terrace", "On the terrace", FieldKind.BOOLEAN),
            FormField("day", "Day", FieldKind.CHOICE, choices=("Friday", "Saturday")),
            FormField("meals", "Meals", FieldKind.CHOICES, choices=("lunch", "tea", "dinner"), required=True),
        )
        return Text(json.dumps(rehearsal.gate.enquire(Enquiry("bookings", "Which table would you like?", fields))))


VERBS.update(act=Act, enquire=Enquire)
runpy.run_path(str(Path(__file__).parents[1] / "scripted_daemon.py"), run_name="__main__")
