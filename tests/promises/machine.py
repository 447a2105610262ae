"""A user who mixes plans, noes, edits by hand, undos in any order and restarts, beside the reference model.

It drives anything that has `folder`, `state`, `run`, `restart`, `events` and `problems`: test_properties.py gives it a
daemon behind its socket, and bench/properties.py the daemon's core.
"""

import hashlib
import os
import shutil
import stat
from collections import Counter
from posixpath import dirname, join

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from promises import reference
from promises.reference import FOLDER, Committed, Draft, File, Misfit, within

# Few names, so that they collide. No text is as long as another, or as several together.
FILE_NAMES = ["a.txt", "b.txt", "a (2).txt"]
FOLDER_NAMES = ["Docs", "Old", "New"]
FOLDERS = [".", "Docs", "Docs/Old", "New", "New/Docs"]
TEXTS = ["one\n", "three\n", "eleven\n"]
MODES = [0o604, 0o751]
START = {"a.txt": File("one\n"), "b.txt": File("three\n", 0o751), "Docs": FOLDER, "Docs/a.txt": File("eleven\n")}
NOES = ["deny", "dismiss", "nobody to ask"]
MOST_PATHS_TO_COPY = 25

UNHURRIED = settings(deadline=None, database=None, suppress_health_check=list(HealthCheck), report_multiple_bugs=False)


def read_tree(folder, prefix=""):
    tree = {}
    for entry in os.scandir(folder):
        if entry.is_dir():
            tree |= {prefix + entry.name: FOLDER} | read_tree(entry.path, f"{prefix}{entry.name}/")
        else:
            with open(entry, "rb", buffering=0) as file:
                mode = stat.S_IMODE(entry.stat().st_mode)
                tree[prefix + entry.name] = File(file.read().decode(), mode if mode in MODES else None)
    return tree


def texts(tree):
    return {content.text for content in tree.values() if content != FOLDER}


def foretold(paths, changes):
    """The paths that a card promises, from those there were. Each change is (kind, before, after)."""
    moves = {old: new for kind, old, new in changes if old and kind != "copy"}

    def new_place(path):
        above, _, name = path.rpartition("/")
        return moves[path] if path in moves else f"{new_place(above)}/{name}" if above else name

    return {*filter(None, map(new_place, paths)), *(new for _, _, new in changes if new)}


class Chores(RuleBasedStateMachine):
    def __init__(self, sayso, tally, most_restarts):
        super().__init__()
        self.sayso, self.tally, self.restarts_left = sayso, tally, most_restarts
        self.tree, self.committed, self.asked = dict(START), {}, []

    @initialize(data=st.data())
    def fill_the_folder(self, data):
        self.pick = lambda choices: choices[data.draw(st.integers(0, len(choices) - 1))]
        for path, content in START.items():
            self.put(path, content)

    # One rule for all, since Hypothesis would switch some rules off for a whole run, and weighs none.
    @rule()
    def work(self):
        self.pick([self.plan, self.undo, self.edit, self.plan, self.undo, self.edit, self.undo_the_last])()

    @precondition(lambda self: self.restarts_left and len(self.asked) % 8 == 7)
    @rule()
    def restart(self):
        self.restarts_left -= 1
        if self.pick([False, True]):
            self.tally["restart, with a card open"] += 1
            self.run([{"verb": "write", "path": "a.txt", "text": "never"}], lambda _: "crash")
        else:
            self.tally["restart"] += 1
        self.sayso.restart()

    @invariant()
    def the_disk_is_as_the_model_says(self):
        assert read_tree(self.sayso.folder) == self.tree

    def teardown(self):
        """The ledger verifies, closes every task, and has the same commits as the model."""
        if self.asked and read_tree(self.sayso.folder) == self.tree:
            events = self.sayso.events()
            assert Counter(task for task, event in events if event == "finished") >= Counter(self.asked)
            committed = [task for task, event in events if event == "committed" and task in self.asked]
            assert (committed, self.sayso.problems()) == (list(self.committed), [])

    def plan(self):
        calls, draft = [], Draft(self.tree)
        try:
            for _ in range(self.pick([1, 1, 2, 3, 4])):
                calls.append(self.some_call(draft))
                draft.call(**calls[-1])
        except Misfit:
            draft = None
        self.tally[f"plan, {self.offer(calls, draft)}"] += 1

    def undo(self):
        if not self.committed:
            return self.plan()
        task_id = self.pick(list(reversed(self.committed)))
        return self.take_back({"task": task_id}, self.committed[task_id])

    def undo_the_last(self):
        untouched = [task for task in self.committed.values() if not task.is_undo and not task.undone()]
        return self.take_back({}, untouched[-1]) if untouched else self.plan()

    def take_back(self, naming, task):
        draft = reference.undo(task, self.tree)
        if self.tree == task.after and not task.undone():
            assert draft.tree == task.before or task.is_undo, "with nothing in between, an undo is exact"
        is_whole = {step.item for step in draft.steps} >= {step.item for step in task.standing()}
        outcome = self.offer([{"verb": "undo", **naming}], draft if draft.steps else None, undoes=task)
        self.tally[f"undo, {outcome}{' in part' * (outcome == 'approved' and not is_whole)}"] += 1

    def edit(self):
        self.tally["edit by hand"] += 1
        self.edit_by_hand()

    def offer(self, calls, draft, undoes=None):
        """`draft` is what the calls should do, or None if they cannot be done. Returns how it went."""
        way = self.pick(["approved"] * 6 + ["denied", "edited meanwhile", "edited meanwhile", "item dropped"])
        cards, rehearsed_on = [], self.tree
        no = self.pick(NOES) if way == "denied" else "deny"

        def answer(changes):
            nonlocal draft, way
            assert draft, f"a card for what cannot be done: {calls}"
            cards.append(changes)
            if way == "edited meanwhile" and cards[1:]:
                return "deny"
            assert read_tree(self.sayso.folder) == self.tree, "a rehearsal changes nothing"
            assert foretold(self.tree, changes) == draft.tree.keys(), (calls, changes, self.tree, draft.steps)
            if way == "edited meanwhile":
                self.edit_by_hand()
            elif way == "item dropped" and not cards[1:]:
                files = [at for at, (_, _, new) in enumerate(changes) if isinstance(draft.tree.get(new), File)]
                if files and not calls[1:] and calls[0]["verb"] in ("move", "append", "write", "trash"):
                    position = self.pick(files)
                    draft = reference.without(draft, self.tree, changes[position][2])
                    return position
                way = "approved"
            return no if way == "denied" else "approve"

        task_id, status, message = self.run(calls, None if no == "nobody to ask" else answer)
        if not draft:
            assert status in ("refused", "failed"), (calls, message)
            return "impossible"
        if not cards and status == "done":
            assert draft.tree == self.tree, (calls, message)
            return "nothing to change"
        if way == "denied" or not draft.steps:
            assert status == "denied", (calls, message)
        elif status == "done" and "Nothing needed changing" not in message:
            shown = [old for _, old, _ in cards[0] if isinstance(rehearsed_on.get(old), File)]
            assert [path for path in shown if not reference.alike(self.tree.get(path), rehearsed_on[path])] == []
            self.commit(task_id, reference.redo(draft.steps, self.tree), undoes)
        else:
            assert cards and way == "edited meanwhile", (calls, message)
            return "stopped by an edit"
        return way

    def run(self, calls, answer):
        task_id, status, message = self.sayso.run(calls, answer)
        assert "has a fault" not in message and "put back except" not in message, (calls, message)
        self.asked.append(task_id)
        return task_id, status, message

    def commit(self, task_id, draft, undoes):
        for text in texts(self.tree) - texts(draft.tree):
            kept = self.sayso.state / "undo" / "blobs" / hashlib.sha256(text.encode()).hexdigest()
            assert kept.read_text() == text, "what leaves the folder is in the undo store"
        self.committed[task_id] = Committed(draft.steps, self.tree, draft.tree, is_undo=bool(undoes))
        if undoes:
            undoes.undos.append(self.committed[task_id])
        self.tree = draft.tree

    def some_call(self, draft):
        pick, paths = self.pick, sorted(draft.tree)
        editable = [path for path in paths if path.endswith(".txt")]
        trashed = [path for path in editable if within(path, "Trash")]
        verbs = ["write", "make_folder"] + ["move", "move", "move", "rename", "rename", "trash"] * bool(paths)
        verbs += ["append"] * 2 * bool(editable) + ["restore"] * bool(trashed)
        verb = pick(verbs + ["copy"] * (0 < len(paths) < MOST_PATHS_TO_COPY))

        def some(among):
            return list(dict.fromkeys(pick(among) for _ in range(pick([1, 2, 3]))))

        match verb:
            case "write":
                return {"verb": verb, "path": join(pick(FOLDERS), pick(FILE_NAMES)), "text": pick(TEXTS)}
            case "make_folder":
                return {"verb": verb, "path": pick([*FOLDERS, "../outside"])}
            case "move" | "copy":
                return {"verb": verb, "files": some(paths), "to": pick(FOLDERS)}
            case "rename":
                names = FILE_NAMES if (path := pick(paths)) in editable else FOLDER_NAMES
                return {"verb": verb, "files": [path], "to": pick(names)}
            case "append":
                return {"verb": verb, "files": some(editable), "text": pick(TEXTS)}
        return {"verb": verb, "files": [pick(trashed if verb == "restore" else paths)]}

    def edit_by_hand(self):
        """The model takes the result from the disk, as Sayso has no part in it."""
        pick, folder, paths = self.pick, self.sayso.folder, sorted(self.tree)
        files = [path for path in paths if self.tree[path] != FOLDER]
        action = pick(["add"] + ["delete", "move"] * bool(paths) + ["save", "save", "chmod"] * bool(files))
        if action == "save":
            self.put(pick(files), File(pick(TEXTS)))
        elif action == "chmod":
            (folder / pick(files)).chmod(pick(MODES))
        elif action == "delete":
            (os.unlink if (path := pick(paths)) in files else shutil.rmtree)(folder / path)
        else:
            source = pick(paths) if action == "move" else None
            content = self.tree[source] if source else pick([FOLDER, *map(File, TEXTS)])
            above = pick(["", *(path for path in paths if path not in files)])
            # A file can take a folder's name, and so stand where a plan or an undo needs that folder.
            path = join(above, pick(FOLDER_NAMES if content == FOLDER else FILE_NAMES + FOLDER_NAMES[:1]))
            if source and path not in self.tree and not within(dirname(path), source):
                (folder / source).rename(folder / path)
            elif path not in self.tree:
                self.put(path, content)
        self.tree = read_tree(folder)

    def put(self, path, content):
        place = self.sayso.folder / path
        place.mkdir() if content == FOLDER else place.write_text(content.text)
        if content != FOLDER and content.mode:
            place.chmod(content.mode)
