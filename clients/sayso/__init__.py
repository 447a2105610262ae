"""The Python client of the Sayso daemon. Start with `sayso.client.connect`."""

import os

# gRPC reads this once, when it is imported. Its fork handlers can hang a process that starts the daemon.
os.environ["GRPC_ENABLE_FORK_SUPPORT"] = "0"
