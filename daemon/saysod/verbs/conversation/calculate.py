import ast
import operator
from collections.abc import Callable
from decimal import Decimal, localcontext
from typing import Annotated

from pydantic import Field

from saysod.errors import SaysoError
from saysod.forms import Form
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Result, Text
from saysod.verbs.verb import Verb

_OPERATORS: dict[type[ast.operator], Callable[[Decimal, Decimal], Decimal]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: operator.pow,
}


class Calculate(Verb):
    """Work out a sum exactly."""

    verb = "calculate"
    group = None

    expression: Annotated[str, Form.ARITHMETIC] = Field(max_length=300)

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        try:
            with localcontext(prec=60):
                value = round(_value(ast.parse(self.expression.strip(), mode="eval").body), 6).normalize()
        except ArithmeticError as error:
            raise SaysoError(f"{self.expression} divides by zero, or is too large to work out.") from error
        except (SyntaxError, ValueError) as error:
            raise SaysoError(f"{self.expression} is not a sum of numbers with + - * / ** and brackets.") from error
        return Text(f"{self.expression} = {value:,f}")


def _value(node: ast.expr) -> Decimal:
    match node:
        case ast.Constant(int(number) | float(number)):
            return Decimal(str(number))
        case ast.UnaryOp(ast.USub(), operand):
            return -_value(operand)
        case ast.BinOp(left, operation, right) if type(operation) in _OPERATORS:
            return _OPERATORS[type(operation)](_value(left), _value(right))
    raise ValueError(ast.unparse(node))
