"""Prints `LINE ADVICE` for each thing in the source on stdin that the site's Python lacks."""

import ast
import sys
from importlib.util import find_spec

SITE, MINOR = sys.argv[1:]  # The minor version is empty if it is not known.
ADDED_IN = {
    8: "math.comb math.perm math.isqrt math.prod",
    9: "math.lcm functools.cache",
    10: "itertools.pairwise",
}
LACKING = " ".join(ADDED_IN[minor] for minor in ADDED_IN if MINOR and minor > int(MINOR)).split()


def check(line: int, name: str) -> None:
    module = name.split(".")[0]
    # Python was started with -I and -S, so it finds nothing but its standard library.
    if module not in getattr(sys, "stdlib_module_names", ()) and not find_spec(module):
        print(line, f"do without {module}: {SITE} may offer only the standard library")
    elif name in LACKING:
        print(line, f"do without {name}: {SITE}'s Python 3.{MINOR} does not have it")


source = sys.stdin.buffer.read()
nodes = list(ast.walk(ast.parse(source)))
meanings = {}  # What each name that is imported stands for.
for node in nodes:
    if isinstance(node, ast.Import):
        for alias in node.names:
            check(node.lineno, alias.name)
            meanings[alias.asname or alias.name] = alias.name
    elif isinstance(node, ast.ImportFrom) and node.module:
        for alias in node.names:
            check(node.lineno, f"{node.module}.{alias.name}")
            if alias.name == "*":
                own = [name for name in LACKING if name.startswith(f"{node.module}.")]
                meanings.update({name.split(".")[1]: name for name in own})
for node in nodes:
    if isinstance(node, ast.FunctionDef):
        meanings.pop(node.name, "")
    elif isinstance(node, ast.arg):
        meanings.pop(node.arg, "")
    elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
        meanings.pop(node.id, "")
for node in nodes:
    if isinstance(node, ast.Name):
        name = meanings.get(node.id)
    elif isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name):
        name = f"{meanings.get(node.value.id)}.{node.attr}"
    else:
        continue
    if name in LACKING:
        check(node.lineno, name)
if MINOR and sys.version_info >= (3, 8):
    try:
        ast.parse(source, feature_version=(3, int(MINOR)))
    except SyntaxError as error:
        print(error.lineno, f"write this for {SITE}'s Python 3.{MINOR}: {error.msg}")
