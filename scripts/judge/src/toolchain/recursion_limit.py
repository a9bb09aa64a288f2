"""Prints the highest recursion limit that the source on stdin sets at its top level, or 0.

None of that source is run, so a call counts only if its argument is a constant.
"""

import ast
import operator
import sys
from contextlib import suppress
from typing import Any, Callable, Dict, Optional

SETTER = "setrecursionlimit"
OPERATORS: Dict[type, Callable[[Any, Any], object]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.Pow: operator.pow,
    ast.LShift: operator.lshift,
    ast.RShift: operator.rshift,
    ast.BitAnd: operator.and_,
    ast.BitOr: operator.or_,
    ast.BitXor: operator.xor,
}
MOST_BITS = 128
# The full name of what each spelling means, at the statement that has been reached.
meanings = {"int": "int"}


def spelling(node: ast.AST) -> str:
    if isinstance(node, ast.Attribute):
        return f"{spelling(node.value)}.{node.attr}"
    return node.id if isinstance(node, ast.Name) else ""


def learn_imports(statement: ast.stmt) -> None:
    if isinstance(statement, ast.Import):
        for alias in statement.names:
            meanings[f"{alias.asname or alias.name}.{SETTER}"] = f"{alias.name}.{SETTER}"
    elif isinstance(statement, ast.ImportFrom):
        for alias in statement.names:
            if alias.name != "*":
                meanings[alias.asname or alias.name] = f"{statement.module}.{alias.name}"
            elif statement.module == "sys":
                meanings[SETTER] = f"sys.{SETTER}"


def forget_redefined(statement: ast.stmt) -> None:
    for node in ast.walk(statement):
        if isinstance(node, (ast.FunctionDef, ast.ClassDef)):
            name = node.name
        elif isinstance(node, (ast.Name, ast.Attribute)) and not isinstance(node.ctx, ast.Load):
            name = spelling(node)
        else:
            continue
        meanings.pop(name, "")
        meanings.pop(f"{name}.{SETTER}", "")


def sole_argument(node: ast.expr, function: str) -> Optional[ast.expr]:
    """The argument, if this is a call of that function with exactly one."""
    if isinstance(node, ast.Call) and meanings.get(spelling(node.func)) == function:
        if len(node.args) == 1 and not node.keywords:
            return node.args[0]
    return None


def calculate(left: float, operation: ast.operator, right: float) -> object:
    """Refuses huge integers, as 10**10**10 would take all the time and memory there is."""
    if isinstance(left, int) and isinstance(right, int):
        is_too_long = max(left.bit_length(), right.bit_length()) > MOST_BITS
        grows_too_fast = isinstance(operation, (ast.Pow, ast.LShift)) and right > MOST_BITS
        if is_too_long or grows_too_fast:
            raise OverflowError("too large to calculate")
    return OPERATORS[type(operation)](left, right)


def number(node: ast.expr) -> float:
    """Raises an error for all but a constant number."""
    converted = sole_argument(node, "int")
    if converted is not None:
        return int(number(converted))
    if isinstance(node, ast.BinOp) and type(node.op) in OPERATORS:
        value = calculate(number(node.left), node.op, number(node.right))
    else:
        value = ast.literal_eval(node)
    if not isinstance(value, (int, float)):
        raise ValueError("not a constant number")
    return value


def limit_set_by(statement: ast.stmt) -> int:
    if not isinstance(statement, ast.Expr):
        return 0
    argument = sole_argument(statement.value, f"sys.{SETTER}")
    if argument is not None:
        with suppress(ValueError, TypeError, ArithmeticError):
            limit = number(argument)
            if isinstance(limit, int) and limit < 2**31:  # Otherwise the call raises an error.
                return limit
    return 0


highest = 0  # PyPy keeps its reserve when the limit is lowered.
for statement in ast.parse(sys.stdin.buffer.read()).body:
    highest = max(highest, limit_set_by(statement))
    learn_imports(statement)
    forget_redefined(statement)
print(highest)
