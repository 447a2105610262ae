"""The Sayso daemon."""

import os

# gRPC's fork handlers can hang a process that starts children while streams are live. Set before grpc is imported.
os.environ["GRPC_ENABLE_FORK_SUPPORT"] = "0"
