"""What labelled examples suggest about a new text. It narrows what the model is offered, and decides nothing."""
