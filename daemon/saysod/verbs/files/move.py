from typing import Annotated

from pydantic import Field

from saysod.forms import Form
from saysod.selection.finder import Reach
from saysod.selection.selector import Selector
from saysod.verbs.files.placing import folder_meant, move_all, nested_in, places_in
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Files, Result
from saysod.verbs.verb import Name, Verb


class Move(Verb):
    """Move files into a folder, which is made if need be."""

    verb = "move"
    changes_files = True

    files: Selector
    to: Annotated[Name, Form.FOLDER]
    nested: bool = Field(default=False, description="The files keep their subfolders")

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        stage = rehearsal.stage
        # Files that are to come up to the top can only be below it.
        upwards = stage.find(self.to) is stage.root and not self.files.inside
        entries = rehearsal.select(self.files, Reach(deep=upwards or self.nested, folders=True))
        places = places_in(stage, entries, folder_meant(rehearsal, self.to))
        places = nested_in(stage, places, self.files.inside) if self.nested else places
        return Files(move_all(rehearsal, places, alone=len(entries) == 1))

    examples = """
Move the PDFs into a folder called Paperwork
  move(kind="pdf", to="Paperwork")
Put all my photos in Pictures
  move(kind="photo", to="Pictures")
move budget.xlsx to Finance
  move("budget.xlsx", to="Finance")
Can you put the invoices in the Accounts folder?
  move(named="invoices", to="Accounts")
Move the screenshots off my Desktop into Captures
  move(kind="screenshot", inside="Desktop", to="Captures")
Stick the tenancy agreement in Flat
  move("tenancy agreement", to="Flat")
Move everything in Downloads to Backlog
  move(all, inside="Downloads", to="Backlog")
Gather the spreadsheets into a new folder named Numbers
  move(kind="spreadsheet", to="Numbers")
Please move all mp3 files to Music
  move(kind="mp3", to="Music")
Move them to Keepers
  move(them, to="Keepers")
put it in the Work folder
  move(them, to="Work")
ok now drop those into Sorted
  move(them, to="Sorted")
Move a1.txt and b2.txt into Scratch
  move(["a1.txt", "b2.txt"], to="Scratch")
Put my passport scan and the visa letter in Travel
  move(["passport scan", "visa letter"], to="Travel")
mv *.log Logs
  move("*.log", to="Logs")
Move chapter_*.docx over to Manuscript
  move("chapter_*.docx", to="Manuscript")
Move the Wedding folder into Family
  move("Wedding", to="Family")
Put the folder "Old Clients" inside Archive
  move("Old Clients", to="Archive")
Move "minutes 12 May.docx" to "Parish Council"
  move("minutes 12 May.docx", to="Parish Council")
Move thesis.pdf from Downloads to Uni/Final
  move("thesis.pdf", inside="Downloads", to="Uni/Final")
File the payslips under Money/Salary
  move(named="payslips", to="Money/Salary")
Move anything bigger than 100 MB to Large
  move(larger="100 MB", to="Large")
Videos over 2 gigs should go in Overflow
  move(kind="video", larger="2 GB", to="Overflow")
Put images under 40kb in Thumbnails
  move(kind="photo", smaller="40 KB", to="Thumbnails")
Move files between 5 and 50 MB into Medium
  move(larger="5 MB", smaller="50 MB", to="Medium")
shift the pdfs larger than 8mb to Heavy
  move(kind="pdf", larger="8 MB", to="Heavy")
Move files older than 90 days to Archive
  move(older="90 days", to="Archive")
Anything I haven't touched in three years can go to Attic
  move(older="3 years", to="Attic")
Move stuff in Downloads over six months old to Stale
  move(inside="Downloads", older="6 months", to="Stale")
Put the files from the last 3 days in Current
  move(newer="3 days", to="Current")
Move photos added in the past two hours to Shoot
  move(kind="photo", newer="2 hours", to="Shoot")
Move the Word docs older than 2 years into Legacy
  move(kind="word", older="2 years", to="Legacy")
Move files over 20 MB and older than 8 weeks to Cold
  move(larger="20 MB", older="8 weeks", to="Cold")
Put the photos from 2021 in Memories
  move(kind="photo", during="2021", to="Memories")
Move everything from last year to Previous
  move(during="last year", to="Previous")
Move today's screenshots into Bug Report
  move(during="today", kind="screenshot", to="Bug Report")
yesterday's recordings go in Interviews
  move(during="yesterday", kind="audio", to="Interviews")
Move the March receipts to Expenses
  move(during="March", named="receipts", to="Expenses")
Put the pictures taken in August 2022 into Crete
  move(kind="photo", during="2022-08", to="Crete")
Move the videos from 14 June 2024 to Graduation
  move(kind="video", during="2024-06-14", to="Graduation")
Move last month's bills to Paid
  move(during="last month", named="bills", to="Paid")
Collect this week's PDFs in To Read
  move(during="this week", kind="pdf", to="To Read")
Move documents from before 2019 into Vault
  move(kind="document", before="2019", to="Vault")
Anything modified after 2024-02-01 goes to Recent
  move(after="2024-02-01", to="Recent")
Move the statements from before this year to Closed
  move(named="statements", before="this year", to="Closed")
Move files with draft in the name to Drafts
  move(named="draft", to="Drafts")
Everything that has "final" in its filename goes into Done
  move(named="final", to="Done")
Put the quotes and estimates in Builder
  move(named=["quotes", "estimates"], to="Builder")
Get all the recipes together in Cookbook
  move(named="recipes", to="Cookbook")
Move my tax stuff to HMRC
  move(named="tax", to="HMRC")
Move the Lisbon photos to Trips
  move(named="Lisbon", kind="photo", to="Trips")
Move the contract PDFs into Legal
  move(named="contract", kind="pdf", to="Legal")
Move files starting with DSC to Camera
  move(starts="DSC", to="Camera")
Anything whose name begins with WA_ should be in WhatsApp
  move(starts="WA_", to="WhatsApp")
Put files ending in _old into Superseded
  move(ends="_old", to="Superseded")
Move the pngs that end with -small to Web
  move(kind="png", ends="-small", to="Web")
Move the documents that mention Halcyon to Project H
  move(kind="document", containing="Halcyon", to="Project H")
Put the invoices from Brightline in Suppliers
  move(named="invoices", containing="Brightline", to="Suppliers")
Any PDF that talks about insurance goes in Policies
  move(kind="pdf", containing="insurance", to="Policies")
Move text files containing TODO to Pending
  move(kind="text", containing="TODO", to="Pending")
Move the newest PDF to Submissions
  move(newest=1, kind="pdf", to="Submissions")
Put my latest file in Downloads into School
  move(newest=1, inside="Downloads", to="School")
Move the 5 biggest files to External
  move(largest=5, to="External")
Move the three oldest videos into Cellar
  move(oldest=3, kind="video", to="Cellar")
the smallest image goes in Icons
  move(smallest=1, kind="photo", to="Icons")
Move the duplicates to a Review folder
  move(duplicate=True, to="Review")
Set the duplicate photos aside in Doubles
  move(duplicate=True, kind="photo", to="Doubles")
Move the empty files into Blank
  move(empty=True, to="Blank")
Put the hidden files in Dotfiles
  move(hidden=True, to="Dotfiles")
Move all the PDFs to Library except the boarding pass
  move(kind="pdf", to="Library", skip="boarding pass")
Move everything but readme.md into src
  move(all, skip="readme.md", to="src")
Put the photos in Album but leave the screenshots alone
  move(kind="photo", to="Album", skip="screenshots")
Move all files except the videos to Light
  move(all, skip="videos", to="Light")
Move the docs to Filed, not my CV or the will
  move(kind="document", to="Filed", skip=["CV", "will"])
Apart from rota.xlsx, move the spreadsheets to Data
  move(skip="rota.xlsx", kind="spreadsheet", to="Data")
Move the reports to Final, skipping any with draft in the name
  move(named="reports", to="Final", skip="draft")
Sweep my Desktop into Misc but keep todo.txt there
  move(all, inside="Desktop", to="Misc", skip="todo.txt")
Move all jpgs, including those in subfolders, to Gallery
  move(kind="jpg", deep=True, to="Gallery")
Round up the ebooks from every subfolder into Books
  move(kind="ebook", deep=True, to="Books")
Move the csv files in Lab and its subfolders to Raw
  move(kind="csv", inside="Lab", deep=True, to="Raw")
recursively move songs into Jukebox
  move(deep=True, kind="audio", to="Jukebox")
Flatten this folder
  move(all, deep=True, to=".")
Pull all the files out of the subfolders
  move(all, deep=True, to=".")
Bring the photos in the subfolders up to the top level
  move(kind="photo", deep=True, to=".")
Move everything out of Temp into the main folder
  move(all, inside="Temp", to=".")
Take agenda.docx out of Meetings and put it here
  move("agenda.docx", inside="Meetings", to=".")
I want every PDF in the top folder, however deep it's buried
  move(kind="pdf", to=".", deep=True)
Move the photos and videos to Media
  move(kind=["photo", "video"], to="Media")
put jpg and png files in Images
  move(kind=["jpg", "png"], to="Images")
Move the Word and Excel files to Office
  move(kind=["word", "spreadsheet"], to="Office")
Chuck the installers in Setup
  move(kind="installer", to="Setup")
Move the zip files from Downloads to Packed
  move(kind="zip", inside="Downloads", to="Packed")
All the compressed archives should live in Bundles
  move(kind="archive", to="Bundles")
Could you relocate the slide decks to Talks?
  move(kind="presentation", to="Talks")
fonts -> Typefaces
  move(kind="font", to="Typefaces")
Move my source code files into Dev
  move(kind="code", to="Dev")
Transfer the .py files to scripts
  move(kind="py", to="scripts")
Make a folder called Podcasts and put the audio in it
  move(to="Podcasts", kind="audio")
Create a Warranty folder and move the manuals there
  move(to="Warranty", named="manuals")
Put PDFs in Docs and ¦images in Pics
  move(kind="pdf", to="Docs"); move(kind="photo", to="Pics")
Songs to Music, ¦clips to Video please
  move(kind="audio", to="Music"); move(kind="video", to="Video")
Move the tickets to Trip and ¦zip them
  move(named="tickets", to="Trip"); zip(them)
Move the gifs to Memes, then ¦delete the tmp files
  move(kind="gif", to="Memes"); trash(kind="tmp")
Move the essay to Done and print it
  move("essay", to="Done"); cannot(what="print it")
mvoe the presentaions into Lectures
  move(kind="presentation", to="Lectures")
I'm out of space, move videos above 700 MB to Spare
  move(kind="video", larger="700 MB", to="Spare")
The dentist letter is in the wrong place, it belongs in Health
  move("dentist letter", to="Health")
Would you mind popping my resume in Job Hunt?
  move("resume", to="Job Hunt")
Archive last week's notes in Past
  move(during="last week", named="notes", to="Past")
Move the contents of Inbox to Processed
  move(all, inside="Inbox", to="Processed")
Move all the files into Storage
  move(all, to="Storage")
Send the heic files from this month to Phone
  move(kind="heic", during="this month", to="Phone")
Move the 2020 invoices to Books/2020
  move(during="2020", named="invoices", to="Books/2020")
Move screenshots older than 2 weeks to Old Shots
  move(kind="screenshot", older="2 weeks", to="Old Shots")
Move pdfs starting with scan to Scanned
  move(kind="pdf", starts="scan", to="Scanned")
In Camera, move clips smaller than 3 MB to Shorts
  move(inside="Camera", kind="video", smaller="3 MB", to="Shorts")
Move whatever arrived in the last 20 minutes to Fresh
  move(newer="20 minutes", to="Fresh")
Move files older than 45 days to Shelf, except PDFs
  move(older="45 days", to="Shelf", skip="PDFs")
Move photos taken after May 2023 into Baby
  move(kind="photo", after="2023-05", to="Baby")
Move the markdown files into wiki
  move(kind="md", to="wiki")
Group the bank statements in a folder called Bank
  move(named="bank statements", to="Bank")
Tuck the spreadsheet about the kitchen into Renovation
  move("spreadsheet about the kitchen", to="Renovation")
Sort the worksheets into the Year 4 folder
  move(named="worksheets", to="Year 4")
Verschiebe alle Fotos in den Ordner Bilder
  move(kind="photo", to="Bilder")
Die Rechnungen von 2022 gehören in Steuer
  move(named="Rechnungen", during="2022", to="Steuer")
Verschieb alles außer Lebenslauf.pdf nach Ablage
  move(all, skip="Lebenslauf.pdf", to="Ablage")
Mueve los PDF a la carpeta Trámites
  move(kind="pdf", to="Trámites")
Pon los vídeos de más de 300 MB en Grandes
  move(kind="video", larger="300 MB", to="Grandes")
Pasa las facturas de Descargas a Gastos
  move(named="facturas", inside="Descargas", to="Gastos")
Déplace les captures d'écran dans Captures
  move(kind="screenshot", to="Captures")
Mets les fichiers de plus de 6 mois dans Anciens
  move(older="6 months", to="Anciens")
Mova as planilhas para a pasta Contas
  move(kind="spreadsheet", to="Contas")
Coloca as fotos de ontem em Festa
  move(kind="photo", during="yesterday", to="Festa")
Sposta il contratto di affitto in Casa
  move("contratto di affitto", to="Casa")
Metti la musica in Canzoni, anche dalle sottocartelle
  move(kind="audio", to="Canzoni", deep=True)
Verplaats de bonnetjes naar Administratie
  move(named="bonnetjes", to="Administratie")
Zet alle video's van vorig jaar in Archief
  move(kind="video", during="last year", to="Archief")
"""
