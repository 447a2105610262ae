from driver import alone, sayso, shared_driver

__all__ = ["alone", "sayso", "shared_driver"]
