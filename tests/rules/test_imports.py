import ast
import sys
from pathlib import Path

import tia.rules


def test_the_rules_import_nothing_but_the_standard_library():
    imported = set()
    for path in Path(tia.rules.__file__).parent.glob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                imported.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                imported.add(node.module)
    foreign = {name.split(".")[0] for name in imported if not name.startswith("tia.rules")}
    assert foreign
    assert foreign <= sys.stdlib_module_names
