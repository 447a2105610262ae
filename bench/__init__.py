"""Sayso's measurements. Each script runs as `python -m bench.NAME`, and prints its figure against its target."""

import os

# gRPC reads this once, when it is imported. Its fork handlers can hang a process that starts the daemon.
os.environ["GRPC_ENABLE_FORK_SUPPORT"] = "0"
