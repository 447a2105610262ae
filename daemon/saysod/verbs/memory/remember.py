from pydantic import Field

from saysod.errors import SaysoError
from saysod.gate.policy import Group
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Result, Text
from saysod.verbs.verb import Request, Verb


class Remember(Verb):
    """Take note of something that the user says, for later conversations."""

    verb = "remember"
    group = Group.MEMORY

    request: Request = Field(min_length=1)

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        """The request is stored like any other, so there is nothing more to do."""
        if not (rehearsal.from_words and rehearsal.progress.conversation_id):
            raise SaysoError("Nothing was stored, since this is no turn of a conversation. Say it in a chat.")
        return Text("Noted.")

    examples = """
Remember that my bike's frame number is WB40917
  remember()
remember: the spare key is at number 12
  remember()
Keep in mind that I'm allergic to walnuts
  remember()
Just so you know, my accountant is called Ms Okafor
  remember()
my cat is called Pickle
  remember()
My name is Ingrid
  remember()
please remember I parked in bay 31
  remember()
For future reference, the boiler was serviced in May
  remember()
Don't forget that our anniversary is on 9 June
  remember()
FYI the gate code is 5521
  remember()
Can you remember that the router is in the hall cupboard?
  remember()
I live in Tromsø and work as a nurse
  remember()
bear in mind my landlord is away until the 20th
  remember()
I want you to remember my shoe size, it's 43
  remember()
memorise this: seat 22A, coach F
  remember()
We're calling the new project Bluebell
  remember()
you should know that my daughter's school finishes at three
  remember()
My favourite colour is ochre
  remember()
Remember this for later, the meter is behind the garage
  remember()
by the way, my dentist is Dr Haas
  remember()
hold on to this for me, the booking reference is QX71P
  remember()
rember that the car takes diesel
  remember()
Our team meets on Tuesdays, remember that
  remember()
in case I ask later, the paint was called Sea Mist
  remember()
my flight is on the 14th at noon
  remember()
Merk dir, dass mein Vermieter Herr Lenz heißt
  remember()
Recuerda que el seguro del coche vence en abril
  remember()
Souviens-toi que le déménagement est le 3 mars
  remember()
Lembre-se de que a minha viagem é em julho
  remember()
Ricorda che il mio medico è la dottoressa Riva
  remember()
Запомни, что мой отпуск начинается в августе
  remember()
请记住我的航班号是CA981
  remember()
Remember to add oat milk to shopping.txt
  append("shopping.txt", text="oat milk")
"""
