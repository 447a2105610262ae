from saysod.gate.policy import Group
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Result, Text
from saysod.verbs.verb import Verb

_ABILITIES = {
    Group.FILES: "find, count, sort, move, copy, rename, edit, zip and trash files, once or again and again",
    Group.DOCUMENTS: "read, search, summarise, total, convert and write documents and tables",
    Group.QR_CODES: "make QR codes",
    Group.SHELL: "run commands and scripts in a sandbox",
    Group.DELETING: "delete for good",
    Group.WEB: "search the web, and read and save pages",
    Group.SCREEN: "read windows, click, type and open applications",
    Group.MCP: "use the tools of the MCP servers that you add",
    Group.MEMORY: "recall earlier conversations",
}


class Help(Verb):
    """Say what Sayso can do."""

    verb = "help"
    group = None

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        lines = [f"- {ability}" for group, ability in _ABILITIES.items() if rehearsal.gate.policy.is_on(group)]
        closing = "You see every change before it is made, and can undo those to files. `sayso verbs` has the details."
        closing += "\n`sayso history` lists what I have changed, and `sayso auto list` your automations."
        return Text("\n".join(["In this folder I can:", *lines, closing]))

    examples = """
help
  help()
What can you do?
  help()
How do I use this?
  help()
show me some examples of things I can ask
  help()
Who are you and what are you for?
  help()
what commands do you understand
  help()
I'm new here, where do I start?
  help()
Was kannst du alles?
  help()
"""
