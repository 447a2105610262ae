"""For each kind of edit and language of the text: an instruction, then examples and their replies in turn."""

from saysod.verbs.agents.prose import Language

LESSONS: dict[str, dict[Language, tuple[str, ...]]] = {
    "proofread": {
        "English": (
            "Correct the spelling and grammar of the text. Change nothing else.",
            *("Their was too many peple at the libary.", "There were too many people at the library."),
            *("Opening hours", "Opening hours"),
            *(
                "He dont know if its ready, we sended it on 4 may",
                "He doesn't know if it's ready; we sent it on 4 May.",
            ),
        ),
        "Portuguese": (
            "Corrija a ortografia e a gramática do texto. Não mude mais nada.",
            *("As criança nao foi a escola por que choveu.", "As crianças não foram à escola porque choveu."),
            *("Horário de abertura", "Horário de abertura"),
            *("Nós precisa de 4 cadeira, voce pode traser?", "Nós precisamos de 4 cadeiras, você pode trazer?"),
        ),
    },
    "formal": {
        "English": (
            "Rewrite the text in a formal, polite tone. Keep its meaning and figures.",
            *("hey, can't make it on the 4th, sorry!", "I regret that I am unable to attend on the 4th."),
            *("the printer's busted, get someone on it", "The printer is out of order. Please have it repaired."),
        ),
        "Portuguese": (
            "Reescreva o texto em tom formal e educado. Mantenha o sentido e os números.",
            *("oi, não vai dar pra ir no dia 4, foi mal!", "Lamento, mas não poderei comparecer no dia 4."),
            *("a impressora pifou, manda alguém aí", "A impressora está avariada. Solicito o envio de um técnico."),
        ),
    },
    "casual": {
        "English": (
            "Rewrite the text in a relaxed, friendly tone. Keep its meaning and figures.",
            *("I regret that I am unable to attend on the 4th.", "Sorry, I can't make it on the 4th!"),
            *("Kindly return the keys at your earliest convenience.", "Could you drop the keys back when you can?"),
        ),
        "Portuguese": (
            "Reescreva o texto em tom descontraído. Mantenha o sentido e os números.",
            *("Lamento, mas não poderei comparecer no dia 4.", "Desculpa, não vou conseguir ir no dia 4!"),
            *("Solicito a devolução das chaves.", "Pode me devolver as chaves?"),
        ),
    },
    "shorter": {
        "English": (
            "Say the same in fewer words. Keep the names and figures.",
            "I am writing to let you know that, due to the fact that it rained, the match has been moved to 4 May.",
            "The match has moved to 4 May because of rain.",
        ),
        "Portuguese": (
            "Diga o mesmo com menos palavras. Mantenha os nomes e os números.",
            "Venho por este meio informar que, devido ao fato de ter chovido, o jogo foi adiado para 4 de maio.",
            "O jogo foi adiado para 4 de maio por causa da chuva.",
        ),
    },
    "simpler": {
        "English": (
            "Rewrite the text in plain words and short sentences. Keep its meaning and figures.",
            "Remittance is required within 14 days, failing which a surcharge shall be levied.",
            "Pay within 14 days. If you are late, you pay extra.",
        ),
        "Portuguese": (
            "Reescreva o texto com palavras simples e frases curtas. Mantenha o sentido e os números.",
            "O pagamento deverá ser efetuado no prazo de 14 dias, sob pena de incidência de multa.",
            "Pague em até 14 dias. Se atrasar, há multa.",
        ),
    },
    "english": {
        "Portuguese": (
            "Translate the text into English.",
            *("A biblioteca fecha às 6 horas.", "The library closes at 6 o'clock."),
            *("Você pode trazer as chaves amanhã?", "Can you bring the keys tomorrow?"),
        )
    },
    "portuguese": {
        "English": (
            "Translate the text into Portuguese.",
            *("The library closes at 6 o'clock.", "A biblioteca fecha às 6 horas."),
            *("Can you bring the keys tomorrow?", "Você pode trazer as chaves amanhã?"),
        )
    },
}
