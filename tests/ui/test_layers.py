"""What the import contracts can't see."""

import ast
from pathlib import Path

from tests.game.table import ROOT


def test_no_view_takes_the_store_from_the_services_or_a_controller():
    folders = [ROOT / "ui" / name for name in ("views", "phones", "widgets", "wording")]
    views = [ROOT / "ui" / "window.py", *(path for one in folders for path in one.rglob("*.py"))]
    uses = [
        f"{path.relative_to(ROOT)}:{node.lineno}"
        for path in views
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Attribute) and node.attr.lstrip("_") == "store"
    ]
    assert all(map(Path.is_dir, folders)) and not uses
