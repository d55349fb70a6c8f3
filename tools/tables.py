"""Tables for terminals and for the docs."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from pathlib import Path


def cell(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.2f}"
    return f"{value:,}" if isinstance(value, int) else str(value)


def table(head: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """Markdown, padded so that it reads as plain text too. Columns with numbers align right."""
    body = list(rows)
    cells = [list(head), *([cell(value) for value in row] for row in body)]
    widths = [max(3, *(len(row[i]) for row in cells)) for i in range(len(head))]
    right = [any(isinstance(row[i], (int, float)) for row in body) for i in range(len(head))]
    cells.insert(1, ["-" * (w - 1) + (":" if r else "-") for w, r in zip(widths, right)])
    padded = ([c.rjust(w) if r else c.ljust(w) for c, w, r in zip(row, widths, right)] for row in cells)
    return "\n".join("| " + " | ".join(row) + " |" for row in padded)


def fill(page: Path, name: str, content: str) -> None:
    """Replaces what stands between `<!-- name -->` and `<!-- end -->` in a page."""
    pattern = re.compile(f"(<!-- {re.escape(name)} -->\n).*?(<!-- end -->)", re.DOTALL)
    changed, count = pattern.subn(lambda m: f"{m[1]}{content}\n{m[2]}", page.read_text(encoding="utf-8"))
    if count != 1:
        raise LookupError(f"{page.name} needs one block marked <!-- {name} -->")
    page.write_text(changed, encoding="utf-8")
