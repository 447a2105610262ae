"""What plans and undos should do, on a dictionary. It shares no code with the daemon."""

import itertools
from dataclasses import dataclass, field, replace
from posixpath import basename, dirname, join, splitext

FOLDER = "a folder"
_item_numbers = itertools.count()


@dataclass(frozen=True)
class File:
    text: str
    mode: int | None = None
    """None for whatever a new file gets."""


@dataclass(frozen=True)
class Step:
    """One item goes from `source` to `target`. None is nowhere. A move carries no contents, and takes what it finds."""

    item: int
    source: str | None
    target: str | None
    before: File | str | None = None
    after: File | str | None = None

    def backwards(self):
        return Step(self.item, self.target, self.source, self.after, self.before)


class Misfit(Exception):
    """The step cannot be taken in this folder."""


def within(path, folder):
    return f"{path}/".startswith(f"{folder}/")


class Draft:
    """A copy of the tree, which maps paths to files and folders, and the steps that were taken on it."""

    def __init__(self, tree):
        self.tree, self.steps, self.items, self._numbers = dict(tree), [], {}, {}

    def take(self, step):
        source, target, tree = step.source, step.target, self.tree
        found = tree.get(source)
        if source and not (found and (step.before is None or alike(found, step.before))):
            raise Misfit(f"{source} is gone or was edited")
        if target and target != source and (target in tree or tree.get(dirname(target) or None, FOLDER) != FOLDER):
            raise Misfit(f"{target} is taken or has no folder")
        if source and not target and self.inside(source):
            raise Misfit(f"{source} is not empty")
        if source and target and source != target and within(target, source):
            raise Misfit(f"{source} cannot go inside itself")
        if (made_on_the_way := self.items.get(source, step.item)) != step.item:
            self.steps = [replace(own, item=step.item) if own.item == made_on_the_way else own for own in self.steps]
        if not source:
            tree[target] = step.after
        elif not target:
            step = replace(step, before=tree.pop(source))
            self.items.pop(source, None)
        elif source == target:
            tree[target] = replace(found, text=step.after.text)
        else:
            for table in (tree, self.items):
                for path in [path for path in table if within(path, source)]:
                    table[target + path[len(source) :]] = table.pop(path)
        if target:
            self.items[target] = step.item
        self.steps.append(step)

    def inside(self, folder):
        return [path for path in self.tree if dirname(path) == folder]

    def call(self, verb, **arguments):
        getattr(self, verb)(**arguments)

    def make_folder(self, path):
        if path in ("", ".") or self.tree.get(path) == FOLDER:
            return path.strip(".")
        if path.startswith(".."):
            raise Misfit(f"{path} is outside")
        self.make_folder(dirname(path))
        self._add(path, FOLDER)
        return path

    def write(self, path, text):
        self._add(self._free(self.make_folder(dirname(path)), basename(path)), File(text))

    def append(self, files, text):
        for path in files:
            old = self.tree[path]
            self.take(Step(self._item(path), path, path, old, File(old.text + text)))

    def rename(self, files, to):
        self._move(files[0], join(dirname(files[0]), to))

    def move(self, files, to):
        folder = self.make_folder(to)
        for path in self._outermost(files, folder):
            if dirname(path) != folder:
                self._move(path, self._free(folder, basename(path)) if files[1:] else join(folder, basename(path)))

    def copy(self, files, to):
        folder = self.make_folder(to)
        for path in self._outermost(files, folder):
            if within(folder, path):
                raise Misfit(f"{path} cannot go inside itself")
            target = self._free(folder, basename(path))
            for part in sorted(part for part in self.tree if within(part, path)):
                self._add(target + part[len(path) :], self.tree[part])

    def trash(self, files):
        (path,) = files
        if within(path, "Trash"):
            raise Misfit(f"{path} is in the trash already")
        folder = self.make_folder("Trash")
        for name in path.split("/")[:-1]:
            is_free = self.tree.get(join(folder, name), FOLDER) == FOLDER
            folder = self.make_folder(join(folder, name) if is_free else self._free(folder, name))
        self._move(path, self._free(folder, basename(path)))

    def restore(self, files):
        (path,) = files
        self._move(path, self._free(self.make_folder(dirname(path.removeprefix("Trash/"))), basename(path)))
        while (path := dirname(path)) != "Trash" and not self.inside(path):
            self.take(Step(self._item(path), path, None, FOLDER))

    def _item(self, path):
        return self.items.setdefault(path, next(_item_numbers))

    def _add(self, path, content):
        self.take(Step(next(_item_numbers), None, path, after=content))

    def _move(self, source, target):
        if source != target:
            self.take(Step(self._item(source), source, target))

    def _free(self, folder, name):
        (stem, extension), path = splitext(name), join(folder, name)
        numbers = self._numbers.setdefault((self._item(folder), name), itertools.count(2))
        while path in self.tree:
            path = join(folder, f"{stem} ({next(numbers)}){extension}")
        return path

    def _outermost(self, paths, destination):
        paths = [path for path in paths if len(paths) == 1 or not within(destination, path)]
        return [path for path in paths if not any(within(dirname(path), other) for other in paths)]


def alike(found, expected):
    return getattr(found, "text", FOLDER) == getattr(expected, "text", FOLDER)


@dataclass
class Committed:
    steps: list[Step]
    before: dict
    after: dict
    is_undo: bool
    undos: list["Committed"] = field(default_factory=list)

    def undone(self):
        """The items that an undo took back, unless that undo was itself taken back."""
        taken_back = {step.item for undo in self.undos for step in undo.standing()}
        return {step.item for step in self.steps} & taken_back

    def standing(self):
        undone = self.undone()
        return [step for step in self.steps if step.item not in undone]


def undo(task, tree):
    """Each item goes back whole, or stays as it is."""
    steps = [step.backwards() for step in reversed(task.standing())]
    while True:
        draft, begun, stuck = Draft(tree), set(), set()
        for step in steps:
            if step.item in stuck or (step.after == FOLDER and draft.tree.get(step.target) == FOLDER):
                continue
            try:
                if step.source and step.source not in draft.tree:
                    raise Misfit(f"{step.source} is gone")
                if step.target:
                    draft.make_folder(dirname(step.target))
                draft.take(step)
                begun.add(step.item)
            except Misfit:
                stuck.add(step.item)
        if not (half_way := begun & stuck):
            return draft
        steps = [step for step in steps if step.item not in half_way]


def without(draft, tree, path):
    """A plan of one step, less the file that ends at `path` and the folders that were made only for it."""
    kept = [step for step in draft.steps if step.item != draft.items[path]]
    ends = [step.target for step in kept if step.after != FOLDER]
    return redo([step for step in kept if any(within(end, step.target) for end in ends)], tree)


def redo(steps, tree):
    draft = Draft(tree)
    for step in steps:
        draft.take(step)
    return draft
