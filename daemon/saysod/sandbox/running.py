"""A command on an overlay of the stage or, where that cannot be had, on a copy."""

import os
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from saysod.errors import Refusal
from saysod.progress import Progress
from saysod.sandbox.bubblewrap import NotStarted, Run, confine
from saysod.sandbox.layer import Layer
from saysod.sandbox.limits import Limits, Usage, Watch
from saysod.sandbox.readback import Readback
from saysod.sandbox.remains import Remnant
from saysod.sandbox.scratch import scratch_folder
from saysod.workspace.blobs import Blobs
from saysod.workspace.scope import Scope
from saysod.workspace.stage import Stage
from saysod.workspace.tree import Entry


class ShellOff(Refusal):
    def __init__(self, cause: NotStarted) -> None:
        super().__init__(
            f"The shell is off, because its sandbox cannot start ({cause}). It needs bubblewrap 0.8 or later "
            "(`sudo apt install bubblewrap`) and unprivileged user namespaces. Ubuntu restricts those: there, "
            "enable the AppArmor profile bwrap-userns-restrict from the package apparmor-profiles."
        )


@dataclass
class Sandbox:
    stage: Stage
    limits: Limits = field(default_factory=Limits)
    instead: Mapping[Entry, str] = field(default_factory=dict)
    """Other contents, by digest, for a trial to see in these files."""
    without_overlay: str = ""
    """Why a copy had to do."""

    def rehearse(self, command: Sequence[str]) -> Run:
        """Streams the output. If the command succeeds, what it changed goes on the stage."""
        return self._run(command, is_trial=False)

    def try_out(self, command: Sequence[str]) -> Run:
        """What the command changes is thrown away."""
        return self._run(command, is_trial=True)

    def _run(self, command: Sequence[str], is_trial: bool) -> Run:
        self.stage.scope.check_readable("")
        with scratch_folder() as scratch:
            try:
                return self._run_on(command, is_trial, scratch / "upper", self._overlay(scratch), already=None)
            except NotStarted as cause:
                self.without_overlay = str(cause)
            most = Usage(self.limits.copied_files, self.limits.copied_bytes)
            what = "With no overlay (see `sayso doctor`), commands run on a copy of the folder, which would hold"
            copy = Layer(self.stage, scratch / "copy", self.instead, most, what)
            copy.write_everything()
            mount = ["--bind", str(scratch / "copy"), self.stage.scope.workspace]
            try:
                return self._run_on(command, is_trial, scratch / "copy", mount, copy.usage)
            except NotStarted as cause:
                raise ShellOff(cause) from None

    def _overlay(self, scratch: Path) -> list[str]:
        stage, workspace = self.stage, self.stage.scope.workspace
        layer, upper, work = scratch / "layer", scratch / "upper", scratch / "work"
        most = Usage(self.limits.written_files, self.limits.written_bytes)
        what = "The steps before the command would have to be copied for it, and they touch"
        Layer(stage, layer, self.instead, most, what).write_differences()
        work.mkdir()
        upper.mkdir()
        upper.chmod(stage.mode(stage.root))
        lower = ["--overlay-src", workspace, "--overlay-src", str(layer)]
        return [*lower, "--overlay", str(upper), str(work), workspace]

    def _run_on(
        self, command: Sequence[str], is_trial: bool, written_to: Path, mount: list[str], already: Usage | None
    ) -> Run:
        """With a copy, `already` is what that held to begin with."""
        stage, started_ns = self.stage, time.time_ns()
        watch = Watch(self.limits, written_to, already or Usage())
        on_output = (lambda _: None) if is_trial else stage.progress.output
        run = confine(command, stage.scope, mount, watch, stage.progress, on_output)
        if run.ok and not is_trial:
            stage.exact_names = stage.glimpsing = True
            Readback(stage, started_ns).stage(Remnant.read(written_to, is_whole=already is not None))
            stage.exact_names = stage.glimpsing = False
        return run


def probe() -> str:
    """Runs a real command with the real flags. Raises ShellOff, or says why there is no overlay, if there is none."""
    with scratch_folder() as scratch:
        os.mkdir(scratch / "workspace")
        stage = Stage(Scope(str(scratch / "workspace"), {}), Blobs(scratch / "blobs"), Progress())
        sandbox = Sandbox(stage)
        try:
            run = sandbox.try_out(["true"])
        finally:
            stage.disk.close()
    if not run.ok:
        raise ShellOff(NotStarted(run.stopped or run.output.strip()))
    return sandbox.without_overlay


@cache
def require_shell() -> None:
    """Only a success is remembered, so installing bubblewrap needs no restart."""
    probe()
