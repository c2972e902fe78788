"""Prints what it finds in some files as JSON, and runs none of them. Arguments: a folder, then the files in it."""

import ast
import contextlib
import importlib
import io
import json
import os
import re
import sys
import warnings

MAX_SLIPS = 3
# A program that uses these gets a stand-in where they are missing.
REPLACEABLE = {"colorama", "termcolor", "winsound", "msvcrt", "IPython.display"}
# These act as they load.
NEVER_LOADED = {"this", "antigravity", "__future__"}
ROOT, NAMES = sys.argv[1], sys.argv[2:]
OWN = {part for name in NAMES for part in os.path.splitext(name)[0].split("/")}


def examine(name):
    with open(os.path.join(ROOT, name), encoding="utf-8") as file:
        text = file.read()
    try:
        compile(text, name, "exec", dont_inherit=True)
        return {"missing": list(missing_imports(ast.parse(text)))}
    except SyntaxError as error:
        message = f"{type(error).__name__}: {error.msg}"
        shown = (error.text or "").strip()[:200]
        return {"error": {"line": error.lineno or 1, "message": message, "text": shown, "isSlip": is_slip(text)}}
    except (ValueError, MemoryError, RecursionError) as error:
        return {"error": {"line": 1, "message": f"{type(error).__name__}: {error}", "text": "", "isSlip": False}}


def first_error(lines):
    """The index of the line at which Python stops, or None."""
    try:
        ast.parse("\n".join(lines))
    except SyntaxError as error:
        return min(error.lineno or 1, len(lines)) - 1
    return None


def is_slip(text):
    """Python names only its first error, so lines are replaced to see how few are at fault."""
    lines = text.split("\n")
    filled = [at for at, line in enumerate(lines) if line.strip() and not line.lstrip().startswith("#")]
    for _ in range(min(MAX_SLIPS, max(1, len(filled) // 4)) if re.search(r"\w\(", text) and len(filled) > 1 else 0):
        at = first_error(lines)
        if at is None:
            return True
        near = [place for place in filled if place <= at][-2:]
        indents = {re.match(r"\s*", lines[place])[0] for place in near + [place for place in filled if place > at][:1]}
        bodies = ("pass", "if 1:", "0,")
        mends = [(place, indent + body) for place in near for indent in sorted(indents) for body in bodies]
        mends += [(place, lines[place] + closer) for place in near for closer in ")]}:"]
        copies = [lines[:place] + [line] + lines[place + 1 :] for place, line in mends]
        errors = [first_error(copy) for copy in copies]
        if None in errors:
            return True
        lines = copies[errors.index(max(errors))] if copies else lines
    return False


def missing_imports(tree):
    """Each import that fails here and is either unused or replaceable. One that the program guards is its own affair."""
    nodes = list(ast.walk(tree))
    guarded = {id(inner) for node in nodes if isinstance(node, (ast.Try, ast.If)) for inner in ast.walk(node)}
    used = {node.id for node in nodes if isinstance(node, ast.Name)}
    for node in nodes:
        is_from = isinstance(node, ast.ImportFrom)
        if not (is_from or isinstance(node, ast.Import)) or id(node) in guarded or getattr(node, "level", 0):
            continue
        kept, dropped, replaced = [], [], []
        for alias in node.names:
            module = node.module if is_from else alias.name
            bound = alias.asname or alias.name.split(".")[0]
            clause = alias.name + (f" as {alias.asname}" if alias.asname else "")
            is_used = has_unbound_names(nodes) if bound == "*" else bound in used
            is_replaceable = module in REPLACEABLE and (is_from or "." not in module)
            if module.split(".")[0] in OWN | NEVER_LOADED or (is_used and not is_replaceable) or loads(module, is_from and alias.name):
                kept.append(f"from {module} import {clause}" if is_from else f"import {clause}")
            elif is_replaceable:
                # Under its own name, the standard library would take msvcrt as a sign of Windows.
                ours = "playgrade_" + module.replace(".", "_")
                kept.append(f"from {ours} import {clause}" if is_from else f"import {ours} as {bound}")
                replaced.append(module)
            else:
                dropped.append(f"{module}.{alias.name}" if is_from else module)
        if dropped or replaced:
            place = [node.lineno, node.col_offset, node.end_lineno, node.end_col_offset]
            yield {"place": place, "statement": "; ".join(kept) or "pass", "dropped": dropped, "replaced": replaced}


def has_unbound_names(nodes):
    """Whether the program may need something from an `import *`."""
    bound = set(dir(__builtins__)) | {"__file__"}
    for node in nodes:
        bound.update(getattr(node, field, None) for field in ("name", "asname", "arg"))
        if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
            bound.add(node.id)
    return any(isinstance(node, ast.Name) and node.id not in bound for node in nodes)


def loads(module, member):
    if module in ("msvcrt", "winsound"):
        return False  # On Windows the real ones would use the teacher's keyboard and speaker.
    try:
        with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()):
            if not hasattr(importlib.import_module(module), member or "__name__") and member != "*":
                importlib.import_module(f"{module}.{member}")
        return True
    except BaseException:
        return False


warnings.simplefilter("ignore")
print("\n" + json.dumps([[name, examine(name)] for name in NAMES]))
