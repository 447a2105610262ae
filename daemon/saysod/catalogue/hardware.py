"""What this machine can give a model: cores, memory and GPU memory."""

import math
import os
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

import psutil

from saysod.wording import size_in_words

_SYS = Path("/sys")
_OWN_CGROUPS = Path("/proc/self/cgroup")
_GPU_BACKENDS = ("cuda", "hip", "vulkan", "sycl")

_SHARE_OF_MEMORY = 0.75  # The rest is for the desktop.
_LARGEST_CONTEXT_BYTES = 1_000_000_000  # The key-value cache at the default context size.
_BUFFER_BYTES = 300_000_000
# Two cores generate about 17 tokens/s from 1 GB of weights. Past about eight, memory bandwidth is the limit.
_QUICK_BYTES_PER_CORE = 650_000_000
_CORES_THAT_HELP = 8


def memory_to_run(model_bytes: int) -> int:
    return model_bytes + min(model_bytes, _LARGEST_CONTEXT_BYTES) + _BUFFER_BYTES


@dataclass(frozen=True)
class Hardware:
    cores: int
    memory_bytes: int
    gpu_bytes: int = 0

    @classmethod
    def detect(cls) -> "Hardware":
        return cls(usable_cores(), usable_memory(), sum(gpu.total_bytes for gpu in usable_gpus()))

    def fits(self, model_bytes: int) -> bool:
        return memory_to_run(model_bytes) <= self.memory_bytes * _SHARE_OF_MEMORY + self.gpu_bytes

    def runs_quickly(self, model_bytes: int) -> bool:
        on_cores = model_bytes <= min(self.cores, _CORES_THAT_HELP) * _QUICK_BYTES_PER_CORE
        return memory_to_run(model_bytes) <= self.gpu_bytes or (on_cores and self.fits(model_bytes))

    def __str__(self) -> str:
        cores = "1 core" if self.cores == 1 else f"{self.cores} cores"
        gpu = f"{size_in_words(self.gpu_bytes)} of GPU memory" if self.gpu_bytes else "no GPU that llama.cpp can use"
        return f"{cores}, {size_in_words(self.memory_bytes)} of memory, {gpu}"


@dataclass(frozen=True)
class Gpu:
    total_bytes: int
    free_bytes: int


def usable_cores() -> int:
    """Physical cores within the affinity mask and the cgroup's quota. More threads than this slow llama.cpp down."""
    topology = _SYS / "devices/system/cpu"
    cores = {_read(topology / f"cpu{cpu}/topology/thread_siblings_list") or cpu for cpu in os.sched_getaffinity(0)}
    return max(1, min([len(cores), *_cpu_quotas()]))


def usable_memory() -> int:
    limits = (_read(group / "memory.max") or _read(group / "memory.limit_in_bytes") for group in _cgroups("memory"))
    return min([psutil.virtual_memory().total, *(int(limit) for limit in limits if limit.isdigit())])


def usable_gpus() -> list[Gpu]:
    """Empty unless llama-cpp-python was built with a GPU back end."""
    return [*_nvidia_gpus(), *_amd_gpus()] if _has_gpu_backend() else []


def gpu_layers_for(model_bytes: int, layers: int) -> int:
    """How many layers fit in the GPU memory that is free now. `layers + 1` takes the output layer too."""
    free = sum(gpu.free_bytes for gpu in usable_gpus()) - _BUFFER_BYTES
    share = free / (memory_to_run(model_bytes) - _BUFFER_BYTES)
    return max(0, min(layers + 1, math.floor(share * (layers + 1))))


def _read(path: Path) -> str:
    """Which of these files exist depends on the kernel and the container."""
    try:
        return path.read_text().strip()
    except OSError:
        return ""


def _cgroups(controller: str) -> Iterator[Path]:
    """This process's groups and their ancestors, any of which may set the limit, in cgroup v1 and v2."""
    for line in _read(_OWN_CGROUPS).splitlines():
        _, controllers, path = line.split(":", 2)
        if not controllers or controller in controllers.split(","):
            own = Path(path.lstrip("/"))
            yield from (_SYS / "fs/cgroup" / controllers / group for group in (own, *own.parents))


def _cpu_quotas() -> Iterator[int]:
    for group in _cgroups("cpu"):
        limit = _read(group / "cpu.max") or f"{_read(group / 'cpu.cfs_quota_us')} {_read(group / 'cpu.cfs_period_us')}"
        quota, period = limit.split(" ")
        if quota.isdigit():
            yield int(quota) // int(period)


def _has_gpu_backend() -> bool:
    # Looks at the files, since importing llama_cpp to ask it would load it into the daemon.
    package = find_spec("llama_cpp")
    if not package or not package.origin:
        return False  # The installer downloads a model while llama.cpp is still being built.
    return any(Path(package.origin).with_name("lib").joinpath(f"libggml-{name}.so").exists() for name in _GPU_BACKENDS)


def _nvidia_gpus() -> list[Gpu]:
    query = ["nvidia-smi", "--query-gpu=memory.total,memory.free", "--format=csv,noheader,nounits"]
    try:
        lines = subprocess.run(query, capture_output=True, text=True, timeout=10, check=True).stdout.splitlines()
        return [Gpu(*(int(mebibytes) << 20 for mebibytes in line.split(","))) for line in lines]
    except (OSError, ValueError, subprocess.SubprocessError):
        return []


def _amd_gpus() -> Iterator[Gpu]:
    for device in (_SYS / "class/drm").glob("renderD*/device"):
        if total := _read(device / "mem_info_vram_total"):
            yield Gpu(int(total), int(total) - int(_read(device / "mem_info_vram_used") or 0))
