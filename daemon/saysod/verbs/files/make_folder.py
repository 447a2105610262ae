import os

from pydantic import Field

from saysod.forms import Several
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Files, Result
from saysod.verbs.verb import Verb


class MakeFolder(Verb):
    """Make one folder or several."""

    verb = "make_folder"
    changes_files = True

    path: Several[str] = Field(min_length=1)
    inside: str | None = None

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        folders = [rehearsal.stage.ensure_folder(os.path.join(self.inside or "", path)) for path in self.path]
        rehearsal.stage.incidental -= set(folders)
        for folder in folders:
            if folder.origin is not None:
                rehearsal.note(f"The folder {folder.path or '.'} already exists.")
        return Files(folders)

    examples = """
Create a folder called Projects
  make_folder(path="Projects")
make a new folder named Tax 2026
  make_folder(path="Tax 2026")
New folder: Recipes
  make_folder(path="Recipes")
mkdir build
  make_folder(path="build")
Can you make me a Wedding folder?
  make_folder(path="Wedding")
Create a folder "Odds and Ends"
  make_folder(path="Odds and Ends")
I need a folder for warranties
  make_folder(path="warranties")
Make a folder called Drafts inside Writing
  make_folder(path="Drafts", inside="Writing")
In Documents, create a subfolder named Medical
  make_folder(inside="Documents", path="Medical")
add a Scans folder to my Desktop
  make_folder(path="Scans", inside="Desktop")
create a directory called assets under website
  make_folder(path="assets", inside="website")
Create folders Work, Home and School
  make_folder(path=["Work", "Home", "School"])
make two folders, Keep and Toss
  make_folder(path=["Keep", "Toss"])
Set up Q1, Q2, Q3 and Q4 folders in Reports
  make_folder(path=["Q1", "Q2", "Q3", "Q4"], inside="Reports")
Give the App folder subfolders src, tests and docs
  make_folder(inside="App", path=["src", "tests", "docs"])
create Photos/2025/Iceland
  make_folder(path="Photos/2025/Iceland")
make the nested folders clients/hartley/contracts
  make_folder(path="clients/hartley/contracts")
Please create an empty folder and call it Inbox
  make_folder(path="Inbox")
I'm starting a course, set up a folder called Biology 101
  make_folder(path="Biology 101")
there should be an Archive folder in Downloads
  make_folder(path="Archive", inside="Downloads")
creat a foler called misc
  make_folder(path="misc")
start a new directory here named experiments
  make_folder(path="experiments")
Make a folder each for Ada, Bruno and Chloe
  make_folder(path=["Ada", "Bruno", "Chloe"])
Make a Car folder with Insurance and Repairs inside it
  make_folder(inside="Car", path=["Insurance", "Repairs"])
Erstelle einen Ordner namens Urlaub
  make_folder(path="Urlaub")
Crea una carpeta llamada Facturas en Documentos
  make_folder(path="Facturas", inside="Documentos")
Crée les dossiers Banque et Santé
  make_folder(path=["Banque", "Santé"])
Maak een nieuwe map Klussen
  make_folder(path="Klussen")
"""
