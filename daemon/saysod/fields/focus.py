"""What a question about invoices is after. The model decides."""

from enum import StrEnum

from saysod.fields.picking import Picker
from saysod.model.interface import Message


class Focus(StrEnum):
    TOTAL = "total"
    OVERDUE = "overdue"
    BOTH = "total and overdue"
    UNPAID = "unpaid"
    LARGEST = "largest"
    SMALLEST = "smallest"
    AVERAGE = "average"
    PER_SENDER = "per supplier"
    PER_MONTH = "per month"
    LIST = "list"


_EXAMPLES = {
    "Sum up the hotel bills": Focus.TOTAL,
    "Have I missed a payment deadline?": Focus.OVERDUE,
    "Which one cost the most?": Focus.LARGEST,
    "Give me the sum, and flag the late ones": Focus.BOTH,
    "What is still left to pay?": Focus.UNPAID,
    "Break it down by company": Focus.PER_SENDER,
    "Show each one's sender and due date": Focus.LIST,
    "What did we spend at Brill in May?": Focus.TOTAL,
}
_OPENING = (
    Message("system", f"Say what a question about invoices asks for: {', '.join(Focus)}."),
    *(
        message
        for question, focus in _EXAMPLES.items()
        for message in (Message("user", question), Message("assistant", focus))
    ),
)


def focus_of(question: str, picker: Picker) -> Focus:
    reply = picker.choose(_OPENING, question, Focus) if question.strip() else ""
    return next((focus for focus in Focus if focus == reply), Focus.TOTAL)
