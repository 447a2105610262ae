"""What a question about invoices is after. The model decides."""

from enum import StrEnum

from saysod.fields.picking import Picker
from saysod.model.interface import Message


class Focus(StrEnum):
    TOTAL = "total"
    OVERDUE = "overdue"
    UNPAID = "unpaid"
    LARGEST = "largest"
    SMALLEST = "smallest"
    AVERAGE = "average"
    PER_SENDER = "by supplier"
    PER_MONTH = "by month"
    LIST = "details"


_EXAMPLES = {
    "Sum up the hotel bills": Focus.TOTAL,
    "Have I missed a deadline?": Focus.OVERDUE,
    "Put each one's sender and amount in a sheet": Focus.LIST,
    "Which one cost the most?": Focus.LARGEST,
    "Who is cheapest, and by how much?": Focus.SMALLEST,
    "What is still left to pay?": Focus.UNPAID,
    "Split it by company": Focus.PER_SENDER,
    "What have I paid Brill since May?": Focus.TOTAL,
    "Monthly costs": Focus.PER_MONTH,
    "What are the due dates?": Focus.LIST,
}
_OPENING = (
    Message("system", f"Say what a request about invoices asks for: {', '.join(Focus)}."),
    *(
        message
        for question, focus in _EXAMPLES.items()
        for message in (Message("user", question), Message("assistant", focus))
    ),
)


def focus_of(question: str, picker: Picker) -> Focus:
    reply = picker.choose(_OPENING, question, Focus) if question.strip() else ""
    return next((focus for focus in Focus if focus == reply), Focus.TOTAL)
