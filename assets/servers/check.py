"""Prints the syntax errors of some files as JSON, and runs none of them. Arguments: a folder, then the files in it."""

import json
import os
import sys
import warnings

warnings.simplefilter("ignore")
errors = []
for name in sys.argv[2:]:
    with open(os.path.join(sys.argv[1], name), encoding="utf-8") as file:
        text = file.read()
    try:
        compile(text, name, "exec", dont_inherit=True)
    except SyntaxError as error:
        lines = [f"{name}:{error.lineno or 1}: {type(error).__name__}: {error.msg}"]
        if error.text:
            lines.append("    " + error.text.strip()[:200])
        errors.append([name, lines])
    except (ValueError, MemoryError, RecursionError) as error:
        errors.append([name, [f"{name}: {type(error).__name__}: {error}"]])
print(json.dumps(errors))
