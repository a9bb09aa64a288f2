"""Prints `LINE ADVICE` for each thing in the source on stdin that the site's Python lacks."""

import ast
import sys
from importlib.util import find_spec
from typing import Iterator

SITE, MINOR = sys.argv[1:]  # The minor version is empty if it is not known.
ADDED_IN = {
    8: "math.comb math.perm math.isqrt math.prod",
    9: "math.lcm functools.cache",
    10: "itertools.pairwise",
}
CONTAINERS = "list dict set frozenset tuple type".split()
BUILT_IN = CONTAINERS + "int float str bool".split()
# The classes that take `[...]` from 3.9 on, as all those in collections.abc do.
GENERIC = CONTAINERS + """collections.deque collections.defaultdict collections.OrderedDict
    collections.Counter queue.Queue queue.PriorityQueue queue.LifoQueue""".split()
LRU_CACHE = "functools.lru_cache"
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


def is_before(minor: int) -> bool:
    return bool(MINOR) and int(MINOR) < minor


LACKING = " ".join(ADDED_IN[minor] for minor in ADDED_IN if is_before(minor)).split()


def check(line: int, name: str) -> None:
    module = name.split(".")[0]
    # Python was started with -I and -S, so it finds nothing but its standard library.
    if module not in getattr(sys, "stdlib_module_names", ()) and not find_spec(module):
        print(line, f"do without {module}: {SITE} may offer only the standard library")
    elif name in LACKING:
        print(line, f"do without {name}: {SITE}'s Python 3.{MINOR} does not have it")


def advise(line: int, change: str, code: str) -> None:
    print(line, f"{change}: {SITE}'s Python 3.{MINOR} cannot run {code}")


def meaning(node: ast.AST) -> str:
    """The full name of what is built in or imported, or else nothing that we look for."""
    parts = []
    while isinstance(node, ast.Attribute):
        parts.append(node.attr)
        node = node.value
    parts.append(meanings.get(node.id, "") if isinstance(node, ast.Name) else "")
    return ".".join(reversed(parts))


def evaluated(tree: ast.AST) -> Iterator[ast.AST]:
    """Every node, except in the annotations that Python does not evaluate."""
    are_postponed = "__future__.annotations" in meanings.values()
    stack = [(tree, False)]
    while stack:
        node, is_local = stack.pop()
        yield node
        is_idle = are_postponed or is_local and isinstance(node, ast.AnnAssign)
        if isinstance(node, (*FUNCTIONS, ast.ClassDef)):
            is_local = isinstance(node, FUNCTIONS)
        annotation = getattr(node, "annotation", None) or getattr(node, "returns", None)
        for child in ast.iter_child_nodes(node):
            if not (is_idle and child is annotation):
                stack.append((child, is_local))


source = sys.stdin.buffer.read()
tree = ast.parse(source)
meanings = {name: name for name in BUILT_IN}  # Unless the source has its own use for the name.
for node in ast.walk(tree):
    if isinstance(node, ast.Import):
        for alias in node.names:
            check(node.lineno, alias.name)
            package = alias.name.split(".")[0]
            meanings[alias.asname or package] = alias.name if alias.asname else package
    elif isinstance(node, ast.ImportFrom) and node.module:
        for alias in node.names:
            name = f"{node.module}.{alias.name}"
            check(node.lineno, name)
            if alias.name == "*":
                for known in [*LACKING, *GENERIC, LRU_CACHE]:
                    if known.startswith(f"{node.module}."):
                        meanings[known.split(".")[1]] = known
            elif name not in LACKING:  # That has its advice already.
                meanings[alias.asname or alias.name] = name
for node in ast.walk(tree):
    if isinstance(node, (*FUNCTIONS, ast.ClassDef)):
        meanings.pop(node.name, "")
    elif isinstance(node, ast.arg):
        meanings.pop(node.arg, "")
    elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
        meanings.pop(node.id, "")
for node in evaluated(tree):
    if isinstance(node, (ast.Name, ast.Attribute)) and meaning(node) in LACKING:
        check(node.lineno, meaning(node))
    elif isinstance(node, ast.Subscript) and is_before(9):
        name = meaning(node.value)
        if name in GENERIC or name.startswith("collections.abc."):
            advise(node.lineno, "remove the [...] from this type", f"{name}[...]")
    elif isinstance(node, ast.BinOp) and isinstance(node.op, ast.BitOr) and is_before(10):
        if meaning(node.left) in BUILT_IN or meaning(node.right) in BUILT_IN:
            advise(node.lineno, "remove this union", "| between types")
    elif isinstance(node, FUNCTIONS) and is_before(8):
        for decorator in node.decorator_list:
            if meaning(decorator) == LRU_CACHE:
                advise(decorator.lineno, "write @lru_cache()", "it without the brackets")
if MINOR and sys.version_info >= (3, 8):
    try:
        ast.parse(source, feature_version=(3, int(MINOR)))
    except SyntaxError as error:
        print(error.lineno, f"write this for {SITE}'s Python 3.{MINOR}: {error.msg}")
