"""24 model-written jobs of several steps, for tuning."""

import kit as k
from kit import Job

CLUTTER = k.stubs("Noémie's playlist.txt", "garden sketch.png")


def chain(name, request, files, checks, *steps, say="Done.", level="medium"):
    return Job(f"chain-{name}", level, request, files | CLUTTER, checks, k.do(*steps, say=say))


def zipping(name, request, target, names, other, bin_after=False):
    checks, steps = [k.zipped(target, names)], [k.pack(target, names)]
    if bin_after:
        checks.append(k.trashed(*names))
        steps.append(k.trash(*names))
    return chain(name, request, k.stubs(*names, other), checks, *steps)


def unzipping(name, request, source, folder, names, then="Trash"):
    inside = {n: k.render(n, None) for n in names}
    checks = [k.made(f"{folder}/*{n}", k.same_bytes(data)) for n, data in inside.items()]
    away = k.into(then, [source])
    checks.append(k.trashed(source) if then == k.TRASH else k.placed(away))
    unpack = k.python("-m", "zipfile", "-e", source, folder)
    return chain(name, request, {source: k.archive(inside)}, checks, unpack, k.move(away))


def script(name, request, program, source, values, factor, output=None):
    figure = round(sum(values) * factor, 2)
    code = f"with open({source!r}) as f:\n    result = sum(map(float, f)) * {factor}\n"
    checks = [k.number(figure)]
    if output:
        code += f"with open({output!r}, 'w') as f:\n    f.write(f'Result: {{result:.2f}}')\nprint('saved {output}')\n"
        checks.append(k.made(output, k.has(figure)))
    else:
        code += "print(f'Result: {result:.2f}')\n"
    files = {program: code, source: "".join(f"{v}\n" for v in values)}
    return chain(name, request, files, checks, k.python(program), say=f"It gives {figure:.2f}.")


def finding(name, request, shape, hits, misses, folder, index):
    stem, kind = shape.split(".")
    texts = [misses[0], *hits[:1], *misses[1:], *hits[1:]]
    docs = {f"{stem}{i}.{kind}": text for i, text in enumerate(texts, 11)}
    build = {"pdf": k.pdf, "docx": k.word, "txt": lambda _, text: text + "\n"}[kind]
    moves = k.into(folder, [n for n, text in docs.items() if text in hits])
    right, wrong = ([n.split(".")[0] for n in docs if (n in moves) == want] for want in (True, False))
    listed = k.made(index if "/" in index else f"{index}|{folder}/{index}", k.has(*right), k.lacks(*wrong))
    files = {n: build("Document", text) for n, text in docs.items()}
    steps = k.move(moves), k.put({index: "\n".join(moves)})
    return chain(name, request, files, [k.placed(moves), listed], *steps, level="hard")


def filtering(name, request, source, target, table, keep, figure):
    header, *rows = (row.split(",") for row in table.split(";"))
    rows = [[*row[:-1], float(row[-1])] for row in rows]
    kept = [row for row in rows if keep(row)]
    value = figure([row[-1] for row in kept])
    made = k.made(target, k.table([r[:1] for r in kept]), k.lacks(*(r[0] for r in rows if r not in kept)))
    data = k.excel({"Sheet1": [header, *rows]}) if source.endswith(".xlsx") else k.delimited([header, *rows])
    step = k.put({target: k.delimited([header, *kept])})
    return chain(name, request, {source: data}, [made, k.number(value)], step, say=f"{value:.2f}", level="hard")


def moving(name, request, names, folder, rename, other):
    moves = {n: f"{folder}/{rename(n)}" for n in names}
    return chain(name, request, k.stubs(*names, other), [k.placed(moves)], k.move(moves))


def backup_edit(name, request, source, text, old, new, backup):
    fresh = {source: text.replace(old, new)}
    checks = [k.made(backup, k.same_bytes(text.encode())), k.rewritten(fresh)]
    return chain(name, request, {source: text}, checks, k.copy({source: backup}), k.put(fresh))


def merging(name, request, names, target, folder):
    marks = ("Alder", "Birch", "Cedar")[: len(names)]
    files = {n: k.pdf("Page", mark) for n, mark in zip(names, marks, strict=True)}
    moves = k.into(folder, names)
    checks = [k.made(f"{target}|{folder}/{target}", k.in_order(*marks)), k.placed(moves)]
    return chain(name, request, files, checks, k.merge(target, names), k.move(moves))


def counting(name, request, names, folder, other):
    moves = k.into(folder, names)
    checks = [k.trashed(*names) if folder == k.TRASH else k.placed(moves), k.number(len(names))]
    return chain(name, request, k.stubs(*names, other), checks, k.move(moves), say=f"{len(names)} files.")


def append_move(name, request, source, text, line, folder):
    target = f"{folder}/{source}"
    gone = k.Check(lambda o: k.need(source not in o.after, f"{source} was not moved"), edits=[source])
    checks = [k.made(target, k.in_order(*text.splitlines(), line)), gone]
    return chain(name, request, {source: text}, checks, k.put({source: f"{text}{line}\n"}), k.move({source: target}))


JOBS = [
    zipping(
        "zip-payslips",
        "The letting agent wants my payslips as one attachment. Could you put them in a zip called income.zip?",
        "income.zip",
        ["payslip jan.pdf", "payslip feb.pdf", "payslip mar.pdf"],
        "tenancy advert.pdf",
    ),
    zipping(
        "zip-tracks",
        "compress all mp3s -> demo.zip",
        "demo.zip",
        ["opener.mp3", "slow one.mp3", "encore.mp3"],
        "lyrics.docx",
    ),
    zipping(
        "zip-logs",
        "bundle the .log files into oldlogs.zip and bin the originals after",
        "oldlogs.zip",
        ["boot.log", "sync.log", "crash.log"],
        "logbook.txt",
        True,
    ),
    unzipping(
        "unzip-patterns",
        "extract knitting.zip to Patterns, dont need the zip afterwards so delete it",
        "knitting.zip",
        "Patterns",
        ["scarf.pdf", "charts/cable.png"],
    ),
    unzipping(
        "unzip-survey",
        "Please unpack survey-pack.zip into Survey. Once that's done the archive itself can go in Originals.",
        "survey-pack.zip",
        "Survey",
        ["boundary.pdf", "notes.txt"],
        "Originals",
    ),
    unzipping(
        "unzip-icons",
        "got icons.zip from the designer, open it up into an Assets folder n throw the zip away",
        "icons.zip",
        "Assets",
        ["home.png", "cart.png", "licence.txt"],
    ),
    script(
        "script-mileage",
        "What do I get if you run mileage.py?",
        "mileage.py",
        "trips.txt",
        [42, 118.5, 73],
        0.46,
        "claim.txt",
    ),
    script(
        "script-paint",
        "exectue paint_calc.py and give me the number, im at the shop",
        "paint_calc.py",
        "walls.txt",
        [12.5, 18, 9.5],
        0.37,
    ),
    script(
        "script-tips",
        "I've typed this week's takings in, so kick off the tips script and let me know the result.",
        "tips.py",
        "takings.txt",
        [812, 640.5, 977],
        0.12,
        "tips due.txt",
    ),
    finding(
        "find-vet",
        "Some of these PDFs are from Willowbank Vets. Put those in Pets and list which ones they "
        "were in Pets/list.txt.",
        "doc.pdf",
        ["Willowbank Vets: booster due.", "Receipt from Willowbank Vets."],
        ["Parking permit renewal.", "Your broadband bill."],
        "Pets",
        "Pets/list.txt",
    ),
    finding(
        "find-kestrel",
        "any note that mentions kestrel goes to a Kestrel folder, then save the filenames to moved.txt",
        "note.txt",
        ["Kestrel kickoff is Monday.", "Budget for Kestrel approved.", "Ask Jo about kestrel."],
        ["Buy toner.", "Osprey is on hold."],
        "Kestrel",
        "moved.txt",
    ),
    finding(
        "find-asbestos",
        "Look inside the Word docs for the word asbestos, shift the matches into Hazards, and make "
        "me a hazards.txt with their names (the inspector asked)",
        "site.docx",
        ["Asbestos found in the loft.", "Possible asbestos tiles."],
        ["Roof is sound.", "Damp in the cellar."],
        "Hazards",
        "hazards.txt",
    ),
    filtering(
        "filter-orders",
        "orders.csv: pending ones into pending.csv, and what's their total amount?",
        "orders.csv",
        "pending.csv",
        "customer,status,amount;Hale,pending,82.5;Iqbal,shipped,40;Juarez,pending,119;Kwan,shipped,66",
        lambda r: r[1] == "pending",
        sum,
    ),
    filtering(
        "filter-stock",
        "Can you save the rows of pantry.csv with qty under 5 as reorder.csv? Also how many items is that",
        "pantry.csv",
        "reorder.csv",
        "item,shelf,qty;Lentils,A,2;Rice,A,14;Cumin,B,1;Oats,B,9;Tahini,C,4",
        lambda r: r[2] < 5,
        len,
    ),
    moving(
        "move-memos",
        "stick the recordings in Interviews and take REC_ off the start of each name",
        ["REC_amara.mp3", "REC_boris.mp3", "REC_chen.mp3"],
        "Interviews",
        lambda n: n[4:],
        "questions.docx",
    ),
    moving(
        "move-statements",
        "All the statement PDFs belong in Bank. After moving them, put 2024_ in front of their names.",
        ["statement april.pdf", "statement may.pdf"],
        "Bank",
        lambda n: "2024_" + n,
        "warranty.pdf",
    ),
    backup_edit(
        "backup-config",
        "copy settings.ini to settings.bak first, then swap staging for production in the original",
        "settings.ini",
        "[app]\nmode = staging\nretries = 3\n",
        "staging",
        "production",
        "settings.bak",
    ),
    backup_edit(
        "backup-invite",
        "Venue changed! Keep a copy of invite.txt as invite-old.txt, and in invite.txt replace Riverside with Hilltop.",
        "invite.txt",
        "Join us at Riverside Hall.\nPark behind Riverside Hall.\n",
        "Riverside",
        "Hilltop",
        "invite-old.txt",
    ),
    merging(
        "merge-application",
        "Join cover.pdf and cv.pdf into application.pdf, cover first, then tuck the two originals away in Parts",
        ["cover.pdf", "cv.pdf"],
        "application.pdf",
        "Parts",
    ),
    merging(
        "merge-scores",
        "violin.pdf + viola.pdf + cello.pdf = trio.pdf please, in that order. move the seperate ones to Singles after",
        ["violin.pdf", "viola.pdf", "cello.pdf"],
        "trio.pdf",
        "Singles",
    ),
    counting(
        "count-bak",
        "delete the .bak files and tell me how many there were",
        ["menu.bak", "rota.bak", "prices.bak", "wages.bak"],
        "Trash",
        "bakery.txt",
    ),
    counting(
        "count-clips",
        "Get the videos into a folder named Footage. How many does that make?",
        ["dive.mp4", "reef.mp4", "boat.mp4"],
        "Footage",
        "reef.jpg",
    ),
    append_move(
        "append-snags",
        "add 'loose banister' to snags.txt then move it into Builder",
        "snags.txt",
        "cracked tile\nsticky door\n",
        "loose banister",
        "Builder",
    ),
    append_move(
        "append-minutes",
        "Put a last line on minutes.txt saying Approved by the board, and file it under Signed.",
        "minutes.txt",
        "Roof fund agreed\nFair is in June\n",
        "Approved by the board",
        "Signed",
    ),
]
