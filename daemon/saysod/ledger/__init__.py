"""The append-only, hash-chained record of everything that Sayso was asked and did."""
