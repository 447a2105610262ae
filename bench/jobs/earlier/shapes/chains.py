"""Jobs of several steps."""

from collections.abc import Callable, Sequence

from bench.jobs import kit as k
from bench.jobs.kit import Job

CLUTTER = k.stubs("Noémie's playlist.txt", "garden sketch.png")


def chain(
    name: str,
    request: str,
    files: dict[str, k.Content],
    checks: Sequence[k.Check],
    *steps: k.Step,
    say: str = "Done.",
    level: k.Level = "medium",
) -> Job:
    return Job(f"chain-{name}", level, request, files | CLUTTER, checks, k.do(*steps, say=say))


def zipping(name: str, request: str, target: str, names: Sequence[str], other: str, bin_after: bool = False) -> Job:
    checks, steps = [k.zipped(target, names)], [k.pack(target, names)]
    if bin_after:
        checks.append(k.trashed(*names))
        steps.append(k.trash(*names))
    return chain(name, request, k.stubs(*names, other), checks, *steps)


def unzipping(name: str, request: str, source: str, folder: str, names: Sequence[str], then: str = "Trash") -> Job:
    inside = {n: k.render(n, None) for n in names}
    checks = [k.made(f"{folder}/*{n}", k.same_bytes(data)) for n, data in inside.items()]
    away = k.into(then, [source])
    checks.append(k.trashed(source) if then == k.TRASH else k.placed(away))
    unpack = k.python("-m", "zipfile", "-e", source, folder)
    return chain(name, request, {source: k.archive(inside)}, checks, unpack, k.move(away))


def script(
    name: str,
    request: str,
    program: str,
    source: str,
    values: Sequence[float],
    factor: float,
    output: str | None = None,
) -> Job:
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


def finding(
    name: str, request: str, shape: str, hits: Sequence[str], misses: Sequence[str], folder: str, index: str
) -> Job:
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


def filtering(
    name: str,
    request: str,
    source: str,
    target: str,
    table: str,
    keep: Callable[[list], bool],
    figure: Callable[[list[float]], float],
) -> Job:
    header, *rows = (row.split(",") for row in table.split(";"))
    rows = [[*row[:-1], float(row[-1])] for row in rows]
    kept = [row for row in rows if keep(row)]
    value = figure([row[-1] for row in kept])
    made = k.made(target, k.table([r[:1] for r in kept]), k.lacks(*(r[0] for r in rows if r not in kept)))
    data = k.excel({"Sheet1": [header, *rows]}) if source.endswith(".xlsx") else k.delimited([header, *rows])
    step = k.put({target: k.delimited([header, *kept])})
    return chain(name, request, {source: data}, [made, k.number(value)], step, say=f"{value:.2f}", level="hard")


def moving(name: str, request: str, names: Sequence[str], folder: str, rename: Callable[[str], str], other: str) -> Job:
    moves = {n: f"{folder}/{rename(n)}" for n in names}
    return chain(name, request, k.stubs(*names, other), [k.placed(moves)], k.move(moves))


def backup_edit(name: str, request: str, source: str, text: str, old: str, new: str, backup: str) -> Job:
    fresh = {source: text.replace(old, new)}
    checks = [k.made(backup, k.same_bytes(text.encode())), k.rewritten(fresh)]
    return chain(name, request, {source: text}, checks, k.copy({source: backup}), k.put(fresh))


def merging(name: str, request: str, names: Sequence[str], target: str, folder: str) -> Job:
    marks = ("Alder", "Birch", "Cedar")[: len(names)]
    files = {n: k.pdf("Page", mark) for n, mark in zip(names, marks, strict=True)}
    moves = k.into(folder, names)
    checks = [k.made(f"{target}|{folder}/{target}", k.in_order(*marks)), k.placed(moves)]
    return chain(name, request, files, checks, k.merge(target, names), k.move(moves))


def counting(name: str, request: str, names: Sequence[str], folder: str, other: str) -> Job:
    moves = k.into(folder, names)
    checks = [k.trashed(*names) if folder == k.TRASH else k.placed(moves), k.number(len(names))]
    return chain(name, request, k.stubs(*names, other), checks, k.move(moves), say=f"{len(names)} files.")


def append_move(name: str, request: str, source: str, text: str, line: str, folder: str) -> Job:
    target = f"{folder}/{source}"
    gone = k.Check(lambda o: k.need(source not in o.after, f"{source} was not moved"), edits=[source])
    checks = [k.made(target, k.in_order(*text.splitlines(), line)), gone]
    return chain(name, request, {source: text}, checks, k.put({source: f"{text}{line}\n"}), k.move({source: target}))
