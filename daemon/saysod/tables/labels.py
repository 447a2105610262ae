"""What the encoder is tuned to tell of a question about a table."""

SHAPES = ("one", "each", "top", "ranked", "rows", "value")
"""A figure; one for each group; the groups with the most or least; the same for rows; rows; a number in a row."""
FIGURES = ("count", "sum", "avg", "median", "min", "max", "distinct", "share", "weighted", "spread", "split")
OPERATORS = ("*", "+", "-", "/")
PERIODS = ("month", "year", "quarter", "week", "weekday")
ENDS = ("highest", "lowest")
TRAITS = (*SHAPES, *FIGURES, *OPERATORS, *PERIODS, *ENDS, "rate", "repeats")

_STATES = ("zero", "positive", "negative", "empty", "filled", "past", "future")
COMPARISONS = (">", "<", ">=", "<=", "=")
CONDITIONS = ("picked", "bounded", "dated", "greater", "lesser", *_STATES)
_OF_COLUMNS = ("amount", "second", "counted", "key", *CONDITIONS)
_OF_VALUES = ("wanted", "unwanted")
_OF_WORDS = ("names a value", "when", "limit", "having", "factor", *COMPARISONS)
ROLES = (*_OF_COLUMNS, *_OF_VALUES, *_OF_WORDS)
