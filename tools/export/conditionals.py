"""Removes the branches of #if that some known macros rule out, and leaves every other condition as it is."""

from __future__ import annotations

import ast
import re
from collections.abc import Mapping
from dataclasses import dataclass

LOGICAL_LINE = re.compile(r"(?:[^\n]*\\\n)*[^\n]*\n?")
DIRECTIVE = re.compile(r"\s*#\s*(if|ifdef|ifndef|elif|else|endif)\b(.*)", re.DOTALL)


def _truth(node: ast.expr, known: Mapping[str, bool]) -> bool | None:
    if isinstance(node, (ast.Name, ast.Call)):  # MACRO or defined(MACRO)
        return known.get(ast.unparse(node))
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
        inner = _truth(node.operand, known)
        return None if inner is None else not inner
    if isinstance(node, ast.BoolOp):
        decisive = isinstance(node.op, ast.Or)
        values = [_truth(value, known) for value in node.values]
        return decisive if decisive in values else None if None in values else not decisive
    return None


def truth(condition: str, known: Mapping[str, bool]) -> bool | None:
    """The value of a condition, or None if it depends on more than `known`."""
    python = re.sub(r"/\*.*?\*/|\\\n", " ", condition, flags=re.DOTALL)
    python = re.sub(r"!(?!=)", " not ", python.replace("&&", " and ").replace("||", " or "))
    try:
        return _truth(ast.parse(python.strip(), mode="eval").body, known)
    except SyntaxError:
        return None


@dataclass
class _Group:
    """An #if that is still open."""

    live: bool = True  # its current branch is kept
    settled: bool = False  # an earlier branch is certainly taken
    printed: bool = False  # its #if is in the output, so its #endif must be


def _branch(group: _Group, word: str, value: bool | None, line: str) -> str:
    """Starts the next branch of a group. Returns what stands for its directive."""
    group.live = not group.settled and value is not False
    if not group.live:
        return ""
    if value:
        group.settled = True
        if not group.printed:
            return ""
        return line if word == "else" else line[: line.index("#")] + "#else\n"
    if not group.printed:
        group.printed = True
        return line.replace("elif", "if", 1) if word == "elif" else line
    return line


def prune(source: str, known: Mapping[str, bool]) -> str:
    kept: list[str] = []
    groups: list[_Group] = []
    for line in LOGICAL_LINE.findall(source):
        match = DIRECTIVE.match(line)
        if not match:
            kept += [line] if all(group.live for group in groups) else []
            continue
        word, condition = match.groups()
        if word.startswith("if"):
            groups.append(_Group(settled=not all(group.live for group in groups)))
        if word == "endif":
            kept += [line] if groups.pop().printed else []
        else:
            value = True if word == "else" else truth(condition, known) if word in ("if", "elif") else None
            kept.append(_branch(groups[-1], word, value, line))
    return re.sub(r"\n{3,}", "\n\n", "".join(kept))
