from datetime import datetime
from typing import Annotated

from pydantic import Field

from saysod.errors import Refusal
from saysod.forms import Form
from saysod.gate.policy import Group
from saysod.memory.database import Among
from saysod.memory.search import LONGEST_QUESTION, Hit, Search, times_of
from saysod.passages.words import clip
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Result, Text
from saysod.verbs.verb import Request, Verb
from saysod.workspace.scope import Access, within

_MOST_QUOTED = 3
_AS_GOOD_WITHIN = 0.08
_WORDS_AROUND = 40


class Recall(Verb):
    """Quote what was said in an earlier conversation, with its date."""

    verb = "recall"
    group = Group.MEMORY

    during: Annotated[str, Form.PERIOD] = ""
    question: Request = Field(min_length=1, max_length=LONGEST_QUESTION)

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        if rehearsal.gate.always_asks:
            raise Refusal("Conversations are recalled only for you, and someone else had a hand in this plan.")
        rehearsal.progress.report("Looking through earlier conversations")
        hits = self._find(rehearsal, Among(times=times_of(self.during)))
        if not hits and self.during and (hits := self._find(rehearsal, Among())):
            rehearsal.note(f'Nothing from "{self.during}" fits, so this is from another time.')
        if not hits:
            return Text("I found nothing about that in our stored conversations.")
        rehearsal.services.conversations.note_quotations(rehearsal.gate.task_id, (hit.turn for hit in hits))
        return Text("\n\n".join(_quoted(hit, rehearsal.gate.workspace) for hit in hits))

    def _find(self, rehearsal: Rehearsal, among: Among) -> list[Hit]:
        search = Search(rehearsal.services.conversations.path, rehearsal.services.embedder)
        blocked = [path for path, access in rehearsal.gate.policy.paths.items() if access is Access.BLOCKED]
        hits = search.find(self.question, among, rehearsal.progress)
        hits = [hit for hit in hits if not any(within(hit.workspace, path) for path in blocked)]
        distinct = {(hit.turn.request, hit.passage): hit for hit in reversed(hits)}.values()
        best = [hit for hit in hits if hit in distinct and hit.score > hits[0].score - _AS_GOOD_WITHIN]
        # An earlier question is more like this one than its answer is, and must not push that out.
        statement = [hit for hit in hits if not hit.passage.endswith(("?", "？"))][:1]
        return list(dict.fromkeys([*best[:1], *statement, *best]))[:_MOST_QUOTED]

    examples = """
What did we call that folder last week?
  recall(during="last week")
what did I tell you about the boiler
  recall()
Do you remember what I said my bike's frame number was?
  recall()
What did we talk about regarding the holiday budget?
  recall()
remind me what you said about compound interest yesterday
  recall(during="yesterday")
What did I ask you to do with the scans last month?
  recall(during="last month")
Where did we put the tax papers the other day?
  recall()
search our conversations for sourdough
  recall()
Did I ever mention my sister's birthday to you?
  recall()
what was the name we gave that zip
  recall()
In an earlier chat you gave me a total for the fuel receipts. What was it?
  recall()
When did I ask you to rename the wedding photos?
  recall()
have we discussed the loft insulation before
  recall()
What did you tell me about backups in March?
  recall(during="March")
look through our old chats for the plumber's name
  recall()
what did I ask you to remember about the car
  recall()
You told me a word for fear of heights once, what was it
  recall()
Which folder did you move the payslips to last time?
  recall()
do you recall which room I said the router is in
  recall()
What was that command you ran for me yesterday?
  recall(during="yesterday")
I told you my seat number earlier, what was it?
  recall()
what did we name the spreadsheet we made this week
  recall(during="this week")
Find the conversation where we sorted out the music
  recall()
What do you remember about my allergies?
  recall()
what did i say my cat was called
  recall()
Earlier today I asked you about ferry times. What did you answer?
  recall(during="today")
Check your memory for the gate code
  recall()
what did we decide to call the new project when we last spoke
  recall()
Back in 2024 we talked about a pension form, what was said?
  recall(during="2024")
What did I tell you at the start of this chat about my job?
  recall()
didn't I give you the dentist's number last week
  recall(during="last week")
What were we saying about the garden shed?
  recall()
what did we do with the old logos last month
  recall(during="last month")
can you remember where I told you I parked
  recall()
What was your answer when I asked about the deposit?
  recall()
wat did i tell u my shoe size was
  recall()
Wie haben wir letzte Woche den Ordner genannt?
  recall(during="last week")
Was habe ich dir über meinen Vermieter erzählt?
  recall()
¿Qué te dije ayer sobre el seguro del coche?
  recall(during="yesterday")
¿Recuerdas cómo llamamos a aquella carpeta?
  recall()
De quoi avons-nous parlé à propos du déménagement ?
  recall()
O que eu te disse sobre a viagem na semana passada?
  recall(during="last week")
Ti ricordi cosa ti ho detto del mutuo?
  recall()
Wat heb ik je verteld over de tandarts?
  recall()
Что я тебе говорил про отпуск?
  recall()
我之前跟你说过我的航班号是什么？
  recall()
前に話した会議の名前は何でしたか？
  recall()
what did the minutes say we agreed about parking
  lookup("minutes")
Which files did I change last week?
  find(during="last week")
how much memory does this computer have left
  system_info(topic="memory")
forget everything I told you
  cannot()
erase our conversation history
  cannot()
"""


def _quoted(hit: Hit, workspace: str) -> str:
    turn = hit.turn
    request = clip(turn.request, _WORDS_AROUND) if hit.in_reply else hit.passage
    reply = hit.passage if hit.in_reply else clip(turn.reply, _WORDS_AROUND)
    place = f", in {hit.workspace}" * (hit.workspace != workspace)
    ending = f" ({turn.status.replace('_', ' ')})" * (turn.status != "done")
    heading = f"On {datetime.fromtimestamp(turn.time):%A %-d %B %Y at %H:%M}{place} (conversation {turn.conversation}):"
    said = [f"You: {request}", f"Sayso{ending}: {reply}"]
    return "\n  ".join([heading, *(message.replace("\n", "\n    ") for message in said)])
