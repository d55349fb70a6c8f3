"""Writes the constants of sntrup761's transform: python3 -m tools.sntrup_tables"""

from __future__ import annotations

import textwrap
from collections.abc import Iterable

from tools.sets import ROOT

PATH = ROOT / "src/sntrup/transform/tables.h"
Q = 4591
R = 1 << 16  # the Montgomery factor
GENERATOR = 11  # of the units mod Q
OMEGA = 310  # OMEGA^2 + OMEGA + 1 = 0
COSETS = 16
LEADERS = [pow(GENERATOR, k, Q) for k in range(COSETS)]


def centred(x: int) -> int:
    return (x + Q // 2) % Q - Q // 2


def lagrange(nodes: list[int], k: int) -> list[int]:
    """The coefficients of the polynomial that is 1 at nodes[k] and 0 at the others."""
    coefficients = [1]
    for other in nodes[:k] + nodes[k + 1 :]:
        scale = pow(nodes[k] - other, -1, Q)
        coefficients = [(low - other * high) * scale % Q for low, high in zip([0, *coefficients], [*coefficients, 0])]
    return coefficients


def points() -> list[int]:
    values = [centred(y * sign * OMEGA**i) for y in LEADERS for sign in (1, -1) for i in range(3)]
    assert len(set(values)) == len(values)
    return [entry for value in values for entry in (value, round(value * 2**15 / Q))]


def powers() -> list[int]:
    return [centred(R * pow(y, 6 * j + r, Q)) for r in range(6) for y in LEADERS for j in range(-8, 8)]


def inverse(cosets: int) -> list[int]:
    leaders = LEADERS[:cosets]
    basis = [lagrange([pow(y, 6, Q) for y in leaders], k) for k in range(cosets)]
    return [
        centred(R * R * basis[k][j] * pow(6 * y**r, -1, Q))
        for r in range(6)
        for j in range(cosets)
        for k, y in enumerate(leaders)
    ]


def array(comment: str, declaration: str, values: Iterable[int]) -> str:
    body = textwrap.fill(", ".join(map(str, values)), 120, initial_indent="    ", subsequent_indent="    ")
    return f"/* {comment} */\nstatic const int16_t {declaration} ALIGNED(64) = {{\n{body}\n}};\n"


def header() -> str:
    parts = [
        f"/* Written by tools/sntrup_tables.py. Mod q, with R = 2^16 and y_k = {GENERATOR}^k. */\n"
        '#ifndef SNTRUP_TABLES_H\n#define SNTRUP_TABLES_H\n\n#include "base/compiler.h"\n',
        f"#define OMEGA {OMEGA} /* a cube root of 1 */\n",
        array("[k][s][i]: the point y_k (-1)^s OMEGA^i, then round(2^15 point / q).", "points[16 * 6 * 2]", points()),
        array("[r][k][8 + j]: R y_k^(6 j + r), for -8 <= j < 8.", "powers[6 * 16 * 16]", powers()),
        array(
            "For m = 2, 4, 8, 16 in turn, [r][j][k]: R^2 / (6 y_k^r) times entry (j, k) of the inverse of the\n"
            "   m by m matrix whose entry (k, j) is y_k^(6 j). The part for m starts at 2 (m^2 - 4).",
            "inverses[6 * (4 + 16 + 64 + 256)]",
            [value for cosets in (2, 4, 8, 16) for value in inverse(cosets)],
        ),
        "#endif\n",
    ]
    return "\n".join(parts)


if __name__ == "__main__":
    PATH.write_text(header())
