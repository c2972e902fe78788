"""Tells whether a program is plain: nothing that one of its games does can be seen by the next in that process."""

import ast
import os
import sys

# Libraries that keep no state, or none that playgrade_dice.start does not reset.
STATELESS = set(
    """__future__ abc bisect collections copy dataclasses datetime enum fractions functools heapq itertools math
    operator random re statistics string textwrap time typing""".split()
)
SAFE_PARTS = {"sys": {"exit", "maxsize", "platform", "stderr", "stdin", "stdout"}, "os": {"linesep", "name", "system"}}
UNSAFE_NAMES = set("breakpoint compile delattr eval exec globals hash help id locals open setattr vars".split())
UNSAFE_ATTRIBUTES = set("buffer close detach fileno getstate reconfigure register setstate tzset".split())
SAFE_SPECIALS = {"__name__", "__init__", "__post_init__", "__str__", "__repr__", "__eq__", "__lt__", "__doc__"}


def own_modules_if_plain(main):
    """The names of the program's own modules, or None if it is not plain."""
    paths, own, nodes = [main], [], []
    for path in paths:
        with open(path, encoding="utf-8") as file:
            found = list(ast.walk(ast.parse(file.read())))
        # By the name that the file gives it, each library that it imports whole, or "" for a part of one.
        imported = {}
        for module, part, name in imports_in(found):
            own_path = os.path.join(os.path.dirname(main), module + ".py")
            if module not in sys.modules and os.path.isfile(own_path):
                if module not in own:
                    own.append(module)
                    paths.append(own_path)
            elif not is_safe(module, part) or os.path.isdir(own_path[:-3]):
                return None
            else:
                imported[name] = "" if part else module
        if not only_reads(imported, found):
            return None
        nodes += found
    return None if any(map(is_unsafe, nodes)) or orders_by_address(nodes) else own


def imports_in(nodes):
    for node in nodes:
        if isinstance(node, ast.Import):
            yield from ((alias.name, None, alias.asname or alias.name) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = "." * node.level + (node.module or "")
            yield from ((module, alias.name, alias.asname or alias.name) for alias in node.names)


def is_safe(module, part):
    if module in SAFE_PARTS:
        return part is None or part in SAFE_PARTS[module]
    return module in STATELESS and not (part or "").startswith("_")


def only_reads(imported, nodes):
    """`random.seed = 42` would last into the next game, and so might anything done to `r` after `r = random`."""
    owners = set()
    for node in nodes:
        if not isinstance(node, ast.Attribute):
            continue
        owners.add(node.value)
        if not isinstance(node.ctx, ast.Load) and names_library(node.value, imported):
            return False
        module = isinstance(node.value, ast.Name) and imported.get(node.value.id)
        if module and not is_safe(module, node.attr):
            return False
    return not any(isinstance(node, ast.Name) and imported.get(node.id) and node not in owners for node in nodes)


def names_library(node, imported):
    if isinstance(node, ast.Attribute):
        # One of the program's own modules may pass a library on.
        return node.attr in STATELESS or node.attr in SAFE_PARTS or names_library(node.value, imported)
    return isinstance(node, ast.Name) and (node.id in imported or node.id in STATELESS or node.id in SAFE_PARTS)


def is_unsafe(node):
    if isinstance(node, ast.Name):
        return node.id in UNSAFE_NAMES or is_special(node.id)
    if isinstance(node, ast.Attribute):
        return node.attr in UNSAFE_ATTRIBUTES or is_special(node.attr)
    return isinstance(node, ast.FunctionDef) and node.name == "__del__"


def is_special(name):
    return name.startswith("__") and name.endswith("__") and name not in SAFE_SPECIALS


def orders_by_address(nodes):
    """The order of a set of objects follows their addresses, which depend on the games that came before."""
    has_set = any(
        isinstance(node, (ast.Set, ast.SetComp)) or getattr(node, "id", None) in ("set", "frozenset") for node in nodes
    )
    return has_set and any(isinstance(node, ast.ClassDef) for node in nodes)
