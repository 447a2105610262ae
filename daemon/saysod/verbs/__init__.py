"""What a plan can call. Each module in a subpackage declares one verb, and is found by itself."""
