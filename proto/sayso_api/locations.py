"""Where Sayso keeps its own files. The daemon and its clients must agree on these."""

import hashlib
import os
from dataclasses import dataclass
from pathlib import Path

import platformdirs

_LONGEST_SOCKET_PATH = 107  # sockaddr_un, less the closing NUL


@dataclass(frozen=True)
class Locations:
    config: Path
    state: Path
    runtime: Path
    models: Path

    @classmethod
    def from_environment(cls) -> "Locations":
        models = Path(os.environ.get("SAYSO_MODELS") or platformdirs.user_cache_path("sayso") / "models").resolve()
        if relocated := os.environ.get("SAYSO_HOME"):
            home = Path(relocated).resolve()
            config, state, runtime = home / "config", home / "state", home / "run"
        else:
            # Not XDG_RUNTIME_DIR: cron and ssh often lack it, and every client must find the same daemon.
            config, state = platformdirs.user_config_path("sayso"), platformdirs.user_state_path("sayso")
            runtime = state / "run"
        if len(os.fsencode(runtime / "saysod.sock")) > _LONGEST_SOCKET_PATH:
            runtime = Path(f"/tmp/sayso-{os.getuid()}-{hashlib.sha256(os.fsencode(state)).hexdigest()[:16]}")
        return cls(config.resolve(), state.resolve(), runtime.resolve(), models)

    @property
    def socket(self) -> Path:
        return self.runtime / "saysod.sock"

    @property
    def lock(self) -> Path:
        """Held with flock for as long as a daemon runs."""
        return self.state / "saysod.lock"

    @property
    def log(self) -> Path:
        """Where a daemon that a client started writes its diagnostics."""
        return self.state / "saysod.log"
