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

_PLACES = 6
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
                exact = _value(ast.parse(self.expression.strip(), mode="eval").body)
                value = round(exact, _PLACES - min(0, exact.adjusted())).normalize()
        except ArithmeticError as error:
            raise SaysoError(f"{self.expression} divides by zero, or is too large to work out.") from error
        except (SyntaxError, ValueError) as error:
            raise SaysoError(f"{self.expression} is not a sum of numbers with + - * / ** and brackets.") from error
        return Text(f"{self.expression} {'=' if value == exact else '≈'} {value:,f}")

    examples = """
What is 37 * 12?
  calculate(expression="37 * 12")
calculate 1440 / 16
  calculate(expression="1440 / 16")
what's 249 + 87 + 13.5
  calculate(expression="249 + 87 + 13.5")
1200 - 465
  calculate(expression="1200 - 465")
How much is 15% of 240?
  calculate(expression="15 / 100 * 240")
work out (45 + 30) * 1.2 for me
  calculate(expression="(45 + 30) * 1.2")
what's 19 times 23
  calculate(expression="19 * 23")
What is 850 divided by 4?
  calculate(expression="850 / 4")
2^16 = ?
  calculate(expression="2 ** 16")
What's the square root of 529?
  calculate(expression="529 ** 0.5")
splitting the bill, what's 96.60/3
  calculate(expression="96.60 / 3")
quick sum: 64 plus 178 minus 9
  calculate(expression="64 + 178 - 9")
Was ist 14 * 52?
  calculate(expression="14 * 52")
¿Cuánto es 730 / 5?
  calculate(expression="730 / 5")
"""


def _value(node: ast.expr) -> Decimal:
    match node:
        case ast.Constant(int(number) | float(number)):
            return Decimal(str(number))
        case ast.UnaryOp(ast.USub(), operand):
            return -_value(operand)
        case ast.BinOp(left, operation, right) if type(operation) in _OPERATORS:
            return _OPERATORS[type(operation)](_value(left), _value(right))
    raise ValueError(ast.unparse(node))
