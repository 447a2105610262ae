"""Requests for the verbs that work on prose."""

EDIT_TEXT = """
Proofread essay.md
  edit_text("essay.md", how="proofread")
proofread my cover letter
  edit_text("cover letter", how="proofread")
Fix the spelling and grammar in speech.txt
  edit_text("speech.txt", how="proofread")
correct the typos in the newsletter
  edit_text("newsletter", how="proofread")
Can you check the grammar of thesis.docx and correct it?
  edit_text("thesis.docx", how="proofread")
spellcheck blog.md
  edit_text("blog.md", how="proofread")
Proofread this: "me and him goes there alot"
  edit_text(how="proofread", text="me and him goes there alot")
fix the grammar: she have two dog
  edit_text(how="proofread", text="she have two dog")
Correct "I recieved you're parcel"
  edit_text(text="I recieved you're parcel", how="proofread")
Rewrite reply.txt in a more formal tone
  edit_text("reply.txt", how="formal")
make the complaint sound more professional
  edit_text("complaint", how="formal")
Make this more formal: "gimme a call when ur free"
  edit_text(how="formal", text="gimme a call when ur free")
reword "that's not my job" so that it is polite
  edit_text(text="that's not my job", how="formal")
Make the wording of invite.md friendlier
  edit_text("invite.md", how="casual")
Say this more casually: "We request your presence"
  edit_text(how="casual", text="We request your presence")
Tighten up the prose in intro.md, it's too wordy
  edit_text("intro.md", how="shorter")
edit bio.txt to be more concise
  edit_text("bio.txt", how="shorter")
Reword more concisely: "at this point in time we are unable"
  edit_text(how="shorter", text="at this point in time we are unable")
Rewrite terms.txt in plain language
  edit_text("terms.txt", how="simpler")
simplify the wording of the leaflet
  edit_text("leaflet", how="simpler")
Simplify this sentence: "Egress is prohibited"
  edit_text(how="simpler", text="Egress is prohibited")
Translate menu.txt into Portuguese
  edit_text("menu.txt", how="portuguese")
Translate "the shop opens at nine" to Portuguese
  edit_text(text="the shop opens at nine", how="portuguese")
translate carta.txt into English
  edit_text("carta.txt", how="english")
Translate into English: "o comboio está atrasado"
  edit_text(how="english", text="o comboio está atrasado")
Corrija a ortografia de redacao.txt
  edit_text("redacao.txt", how="proofread")
Revise a gramática do texto artigo.md
  edit_text("artigo.md", how="proofread")
Corrija esta frase: "a gente vamos amanha"
  edit_text(how="proofread", text="a gente vamos amanha")
Deixe mais formal: "manda o arquivo aí"
  edit_text(how="formal", text="manda o arquivo aí")
Reescreva aviso.txt em tom mais formal
  edit_text("aviso.txt", how="formal")
Simplifique o texto de regulamento.md
  edit_text("regulamento.md", how="simpler")
Traduza resumo.txt para o inglês
  edit_text("resumo.txt", how="english")
Traduza para português: "see you next week"
  edit_text(how="portuguese", text="see you next week")
Escreva um convite para a festa junina
  write(about="convite para a festa junina")
Redija uma carta de agradecimento em carta.docx
  write(about="carta de agradecimento", path="carta.docx")
Translate menu.txt into Japanese
  cannot()
translate the brochure to German
  cannot()
"""

TEXT_STATS = """
How many words are in essay.docx?
  text_stats("essay.docx")
word count of chapter1.md
  text_stats("chapter1.md")
What's the word count of my dissertation?
  text_stats("dissertation")
count the words in speech.txt
  text_stats("speech.txt")
Count the words and sentences in the abstract
  text_stats("abstract")
how many characters does bio.txt have
  text_stats("bio.txt")
How many paragraphs are there in the article?
  text_stats("article")
how many sentences in intro.md
  text_stats("intro.md")
How long would it take to read story.txt?
  text_stats("story.txt")
reading time for the blog post
  text_stats("blog post")
How readable is leaflet.docx?
  text_stats("leaflet.docx")
give me the readability score of manual.pdf
  text_stats("manual.pdf")
Text statistics for novel.txt
  text_stats("novel.txt")
show me the writing stats of draft.md
  text_stats("draft.md")
Is my personal statement under the word limit? Count its words
  text_stats("personal statement")
Word counts of all the chapters
  text_stats(named="chapters")
how many words has each md file got
  text_stats(kind="md")
word count for everything in Essays
  text_stats(all, inside="Essays")
How many words is "to be or not to be"?
  text_stats(text="to be or not to be")
Count the characters in "Fresh bread daily"
  text_stats(text="Fresh bread daily")
Save the word counts of the essays to lengths.csv
  text_stats(named="essays"); save(to="lengths.csv")
Quantas palavras tem redacao.txt?
  text_stats("redacao.txt")
Conte as palavras e frases de artigo.md
  text_stats("artigo.md")
Estatísticas do texto conto.txt
  text_stats("conto.txt")
Qual é o tempo de leitura do discurso?
  text_stats("discurso")
Wie viele Wörter hat aufsatz.docx?
  text_stats("aufsatz.docx")
¿Cuántas palabras tiene ensayo.txt?
  text_stats("ensayo.txt")
"""

FORMAT_TEXT = """
Make the text inside sign.txt upper case
  format_text("sign.txt", style="upper")
put the contents of notice.md in capitals
  format_text("notice.md", style="upper")
Write "mind the gap" in all caps
  format_text(text="mind the gap", style="upper")
Lowercase all the text in tags.txt
  format_text("tags.txt", style="lower")
turn "STOP SHOUTING" into lower case
  format_text(text="STOP SHOUTING", style="lower")
Title case this: the lord of the flies
  format_text(style="title", text="the lord of the flies")
Put "a room with a view" in title case
  format_text(text="a room with a view", style="title")
format the lines of headings.txt in title case
  format_text("headings.txt", style="title")
The text in memo.txt is all caps, make it sentence case
  format_text("memo.txt", style="sentence")
sentence case "WE ARE CLOSED. BACK SOON"
  format_text(text="WE ARE CLOSED. BACK SOON", style="sentence")
Fix the spacing of the text in draft.txt
  format_text("draft.txt", style="tidy")
clean up the whitespace in pasted.md
  format_text("pasted.md", style="tidy")
Format the text in transcript.txt neatly
  format_text("transcript.txt", style="tidy")
strip the double and trailing spaces from the text of poem.txt
  format_text("poem.txt", style="tidy")
Format the lines in ideas.txt as a bulleted list
  format_text("ideas.txt", style="bullets")
put a bullet in front of each line of agenda.md
  format_text("agenda.md", style="bullets")
Format steps.txt as a numbered list
  format_text("steps.txt", style="numbered")
number the lines inside recipe.md
  format_text("recipe.md", style="numbered")
Coloque o texto de aviso.txt em maiúsculas
  format_text("aviso.txt", style="upper")
Passe "BOM DIA" para minúsculas
  format_text(text="BOM DIA", style="lower")
Formate as linhas de compras.txt como lista com marcadores
  format_text("compras.txt", style="bullets")
Formate passos.md como lista numerada
  format_text("passos.md", style="numbered")
Make the name of Sign.txt upper case
  rename("Sign.txt", case="upper")
"""

KEY_POINTS = """
List the key points of whitepaper.pdf
  key_points("whitepaper.pdf")
list the main points in lecture.txt
  key_points("lecture.txt")
Extract the key points from study.docx
  key_points("study.docx")
key points of briefing.md, as a list
  key_points("briefing.md")
Give me a list of the key findings in the survey report
  key_points("survey report")
Extract the most important points of the manifesto
  key_points("manifesto")
Give me the 3 key points of talk.txt
  key_points("talk.txt", count=3)
top 4 takeaways from keynote.md
  key_points("keynote.md", count=4)
What are the three most important points in the strategy paper?
  key_points("strategy paper", count=3)
seven key facts from history.pdf
  key_points("history.pdf", count=7)
List the key points of the research papers
  key_points(named="research papers")
extract the key points of everything in Reading
  key_points(all, inside="Reading")
List the key points of seminar.txt in points.md
  key_points("seminar.txt", to="points.md")
Extract 6 key points from audit.pdf into highlights.docx
  key_points("audit.pdf", count=6, to="highlights.docx")
Liste os pontos principais de palestra.txt
  key_points("palestra.txt")
Quais são os 3 pontos-chave de estudo.pdf?
  key_points("estudo.pdf", count=3)
Liste die Kernpunkte aus vortrag.md auf
  key_points("vortrag.md")
"""
