import os

import pytest

from saysod.catalogue import hardware
from saysod.catalogue.entries import CATALOGUE, merit, next_best, recommended
from saysod.catalogue.hardware import Gpu, Hardware

GB = 10**9
MACHINES = {
    Hardware(1, 4 * GB): "smollm2-1.7b",
    Hardware(2, 64 * GB): "smollm2-1.7b",
    Hardware(16, 4 * GB): "smollm2-1.7b",
    Hardware(4, 8 * GB): "qwen3-4b",
    Hardware(8, 16 * GB): "qwen3-8b",
    Hardware(64, 256 * GB): "qwen3-8b",
    Hardware(2, 16 * GB, gpu_bytes=8 * GB): "qwen3-8b",
    Hardware(8, 32 * GB, gpu_bytes=24 * GB): "gemma-4-12b",
}


@pytest.mark.parametrize(("machine", "name"), MACHINES.items(), ids=str)
def test_the_recommendation_is_the_best_model_that_runs_quickly(machine, name):
    assert recommended(machine).name == name
    assert max(CATALOGUE.values(), key=lambda entry: merit(entry.name, entry.size_bytes, machine)).name == name


@pytest.mark.parametrize("machine", MACHINES, ids=str)
def test_following_the_offers_always_ends_at_smollm2(machine):
    for entry in [entry for entry in CATALOGUE.values() if not entry.too_small]:
        while offer := next_best(entry, machine):
            assert machine.fits(offer.size_bytes)
            entry = offer
        assert entry.name == "smollm2-1.7b"


@pytest.fixture
def kernel(tmp_path, monkeypatch):
    """Writes the kernel's files for a machine of eight cores with two threads each."""

    def write(files):
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(f"{text}\n")

    monkeypatch.setattr(hardware, "_SYS", tmp_path)
    monkeypatch.setattr(hardware, "_OWN_CGROUPS", tmp_path / "cgroup")
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: set(range(16)))
    monkeypatch.setenv("PATH", str(tmp_path))
    write({f"devices/system/cpu/cpu{n}/topology/thread_siblings_list": f"{n % 8},{n % 8 + 8}" for n in range(16)})
    return write


def test_cores_are_physical_and_within_the_affinity_mask(kernel, monkeypatch):
    assert hardware.usable_cores() == 8
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: {0, 8, 1})
    assert hardware.usable_cores() == 2


@pytest.mark.parametrize(
    "files",
    [
        {
            "cgroup": "0::/slice/app",
            "fs/cgroup/slice/app/cpu.max": "max 100000",
            "fs/cgroup/slice/app/memory.max": "max",
            "fs/cgroup/slice/cpu.max": "350000 100000",
            "fs/cgroup/slice/memory.max": 500_000_000,
        },
        {
            "cgroup": "4:memory:/app\n1:cpu,cpuacct:/app",
            "fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us": -1,
            "fs/cgroup/cpu,cpuacct/app/cpu.cfs_quota_us": 300000,
            "fs/cgroup/cpu,cpuacct/app/cpu.cfs_period_us": 100000,
            "fs/cgroup/memory/app/memory.limit_in_bytes": 500_000_000,
        },
    ],
    ids=["v2", "v1"],
)
def test_a_cgroup_limits_cores_and_memory(kernel, files):
    kernel(files)
    assert (hardware.usable_cores(), hardware.usable_memory()) == (3, 500_000_000)


def test_gpu_layers_follow_free_memory_and_need_a_gpu_build(kernel, tmp_path, monkeypatch):
    device = "class/drm/renderD128/device"
    kernel({f"{device}/mem_info_vram_total": 4 * GB, f"{device}/mem_info_vram_used": GB})
    monkeypatch.setattr(hardware, "_has_gpu_backend", lambda: False)
    assert hardware.gpu_layers_for(5 * GB, 36) == 0
    monkeypatch.setattr(hardware, "_has_gpu_backend", lambda: True)
    assert hardware.gpu_layers_for(5 * GB, 36) == 16

    kernel({"nvidia-smi": "#!/bin/sh\necho '8192, 4096'"})
    (tmp_path / "nvidia-smi").chmod(0o755)
    assert hardware.usable_gpus() == [Gpu(8 << 30, 4 << 30), Gpu(4 * GB, 3 * GB)]
    assert hardware.gpu_layers_for(5 * GB, 36) == 37
