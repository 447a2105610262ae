"""The gRPC edge: servicers, and the translation to and from the wire types."""
