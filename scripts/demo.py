"""Makes a messy folder, asks Sayso to tidy it, and offers the undo. The user's own files and settings play no part."""

import os
import shlex
import subprocess
import sys
import tempfile
import wave
import zipfile
from pathlib import Path

import docx
from PIL import Image
from reportlab.pdfgen.canvas import Canvas

SAYSO = Path(sys.executable).with_name("sayso")
REQUEST = "This folder is a mess, please tidy it up"
DENIED = 3


def make_mess(folder):
    for name in ("boarding pass.pdf", "Electricity bill (2).pdf", "scan0007.pdf"):
        page = Canvas(str(folder / name))
        page.drawString(72, 720, Path(name).stem)
        page.save()
    for name, colour in {"IMG_2041.jpg": "teal", "IMG_2042.JPG": "orange", "sunset.png": "purple"}.items():
        Image.new("RGB", (640, 480), colour).save(folder / name)
    letter = docx.Document()
    letter.add_paragraph("I am writing to apply for the post.")
    letter.save(folder / "cover letter FINAL v3.docx")
    (folder / "holiday budget.csv").write_text("item,amount\nferry,84\nhostel,210\n")
    (folder / "shopping.txt").write_text("lentils\nlight bulbs\n")
    with zipfile.ZipFile(folder / "old website.zip", "w") as archive:
        archive.writestr("index.html", "<h1>Under construction</h1>")
    with wave.open(str(folder / "voice memo.wav"), "wb") as sound:
        sound.setparams((1, 2, 8000, 0, "NONE", ""))
        sound.writeframes(bytes(16_000))


def contents(folder):
    return {path.relative_to(folder): path.is_file() and path.read_bytes() for path in sorted(folder.rglob("*"))}


def sayso(*arguments):
    """True if it was done, and False if the user said no."""
    print(f"\n$ sayso {shlex.join(arguments)}", flush=True)
    status = subprocess.call([SAYSO, *arguments])
    if status not in (0, DENIED):
        sys.exit(status)
    return status == 0


def show(folder, flags):
    make_mess(folder)
    before = contents(folder)
    print(f"\nHere is a messy folder, {folder}:", *before, sep="\n  ")
    done = sayso("do", *flags, REQUEST)
    if not done and not flags:
        return
    if contents(folder) == before:
        sys.exit("\nThe folder was not tidied.")
    print("\nAny task can be taken back, and the undo asks first too.")
    if sayso("undo", *flags):
        if contents(folder) != before:
            sys.exit("\nThe undo did not restore the folder.")
        print("\nThe folder is as it was, byte for byte.")
    elif flags:
        sys.exit(DENIED)


def main():
    flags = sys.argv[1:]
    if not flags and not (sys.stdin.isatty() and sys.stderr.isatty()):
        sys.exit("There is no terminal to ask you on. `make demo YES=1` answers for you.")
    with tempfile.TemporaryDirectory(prefix="sayso-demo-") as base:
        os.environ["SAYSO_HOME"] = f"{base}/home"
        folder = Path(base, "Downloads")
        folder.mkdir()
        os.chdir(folder)
        try:
            show(folder, flags)
        except KeyboardInterrupt:
            sys.exit(130)
        finally:
            subprocess.run([SAYSO, "daemon", "stop"], stdout=subprocess.DEVNULL)
    print(f"\nThe sample folder is removed. To chat about one of your own:\n  {SAYSO} --folder ~/Downloads")


if __name__ == "__main__":
    main()
