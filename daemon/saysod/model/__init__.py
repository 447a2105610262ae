"""The language model and the embedder: getting them, loading them, asking them."""
