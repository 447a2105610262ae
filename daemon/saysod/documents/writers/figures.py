from saysod.documents.model import Table


class Figure(float):
    number_format: str


def typed(table: Table) -> Table:
    return table
