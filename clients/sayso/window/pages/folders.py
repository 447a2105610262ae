import os
from functools import partial

from sayso.desktop import wording
from sayso.desktop.forms import Row, Section, pick_path
from sayso.desktop.widgets import Badge, Button, Choice
from sayso.window.page import Page, Shelf
from sayso_api.v1 import policy_pb2 as wire

_GRANTS = {"ACCESS_READ": "Read only", "ACCESS_WRITE": "Read and change"}


class Folders(Page):
    title, icon, shelf, order = "Folders", "folder", Shelf.SETTINGS, 20
    about = "Sayso touches only the folder that it works in, and those granted here."

    def build(self) -> None:
        work = Button("Add…", partial(pick_path, self, "Work in a folder", self.shell.use_folder))
        self._workspaces = self.add(
            Section("Workspaces", "The default one is used when a task names none.", work, empty="None yet.")
        )
        grant = Button("Grant a folder…", partial(self._pick, "Grant a folder", "ACCESS_READ"))
        self._granted = self.add(Section("Granted", "Within reach from every workspace.", grant, empty="None."))
        block = Button("Block a folder…", partial(self._pick, "Block a folder", "ACCESS_BLOCKED"))
        block_file = Button("Block a file…", partial(self._pick, "Block a file", "ACCESS_BLOCKED", folder=False))
        self._blocked = self.add(Section("Blocked", "Never read, copied or moved.", block_file, block, empty="None."))

    def refresh(self) -> None:
        self._workspaces.fill(map(self._workspace_row, self.shell.known_workspaces))
        self.call(lambda client: client.policy.GetPolicy(wire.GetPolicyRequest()), self._show_rules)

    def _workspace_row(self, folder: bytes) -> Row:
        use = partial(self.shell.use_folder, folder)
        is_current, is_default = folder == self.shell.workspace, folder == self.shell.default_workspace
        default = Badge("Default") if is_default else Button("Make default", partial(use, as_default=True))
        return _row(folder, default, Badge("In use", "good") if is_current else Button("Work here", use))

    def _show_rules(self, policy: wire.GetPolicyResponse) -> None:
        granted, blocked = [], []
        for rule in policy.paths:
            change = partial(self._set, rule.path)
            remove = Button("Remove", partial(change, "ACCESS_UNSPECIFIED"))
            if rule.access == wire.ACCESS_BLOCKED:
                blocked.append(_row(rule.path, remove))
            else:
                granted.append(_row(rule.path, Choice(_GRANTS, wire.Access.Name(rule.access), change), remove))
        self._granted.fill(granted)
        self._blocked.fill(blocked)

    def _pick(self, title: str, access: str, folder: bool = True) -> None:
        pick_path(self, title, lambda path: self._set(path, access), folder)

    def _set(self, path: bytes, access: str) -> None:
        rule = wire.PathRule(path=path, access=wire.Access.Value(access))
        request = wire.UpdatePolicyRequest(path=rule, client=self.shell.link.name)
        self.change(lambda client: client.policy.UpdatePolicy(request))


def _row(path: bytes, *controls: Badge | Button | Choice) -> Row:
    icon = "file" if os.path.isfile(path) else "folder"
    return Row(wording.file_name(os.path.basename(path)), wording.short_path(path), *controls, icon=icon)
