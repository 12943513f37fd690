"""Background jobs load the heavy packages on first use, and several may do so at once."""

import ast
from pathlib import Path

import pytest

import vecstudio

SOURCE = Path(vecstudio.__file__).parent


def imports(path):
    """List the modules that a file imports, in order."""
    nodes = [each for each in ast.walk(ast.parse(path.read_bytes())) if hasattr(each, "lineno")]
    for node in sorted(nodes, key=lambda each: each.lineno):
        if isinstance(node, ast.ImportFrom):
            yield node.module
        elif isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)


@pytest.mark.parametrize(
    "package", ["numba", "torch", "vecstudio.models", "vecstudio.training.engines"]
)
def test_a_package_is_imported_before_any_of_its_modules(package):
    """Only that waits for another thread's import of it. A module would find it half made."""
    entered_sideways = []
    for path in SOURCE.rglob("*.py"):
        inside = ".".join(path.relative_to(SOURCE.parent).parts).startswith(f"{package}.")
        first = next((name for name in imports(path) if f"{name}.".startswith(f"{package}.")), None)
        if not inside and first not in (package, None):
            entered_sideways.append(path.name)
    assert entered_sideways == []
