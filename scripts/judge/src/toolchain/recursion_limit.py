"""Prints the highest recursion limit that the source on stdin sets at its top level, or 0.

None of that source is run, so a call counts only if its argument is a constant.
"""

import ast
import dis
import sys
from contextlib import suppress
from typing import Optional

SETTER = "setrecursionlimit"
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


def folded(left: float, operator: ast.operator, right: float) -> object:
    """What the compiler makes of an operation. It leaves one with a huge result undone."""
    tree = ast.Expression(ast.BinOp(ast.Constant(left), operator, ast.Constant(right)))
    code = compile(ast.fix_missing_locations(tree), "", "eval")
    steps = [it for it in dis.get_instructions(code) if it.opname not in ("RESUME", "RETURN_VALUE")]
    return steps[0].argval if len(steps) == 1 else None


def number(node: ast.expr) -> float:
    """Raises an error for all but a constant number. PyPy would fold a string of any length."""
    converted = sole_argument(node, "int")
    if converted is not None:
        return int(number(converted))
    if isinstance(node, ast.BinOp):
        value = folded(number(node.left), node.op, number(node.right))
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
        with suppress(ValueError, TypeError, OverflowError):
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
