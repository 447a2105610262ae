from driver import sayso, shared_driver

__all__ = ["sayso", "shared_driver"]
