"""The contract between the Sayso daemon and its clients."""
