#!/usr/bin/env python3
"""Writes letter_widths.hpp from Noto Sans. Needs fontTools.

measure_letters.py NotoSans-Regular.ttf NotoSans-Bold.ttf > letter_widths.hpp
"""

import sys
import textwrap

from fontTools.ttLib import TTFont

RUNS = {"alphabets": range(0x20, 0x460), "punctuation": range(0x2010, 0x2027)}


def widths(path: str, letters: range) -> list[int]:
    """In thousandths of an em. A letter that the font lacks gets a whole em."""
    font = TTFont(path)
    glyphs = font.getBestCmap()
    em = font["head"].unitsPerEm
    return [round(1000 * font["hmtx"][glyphs[letter]][0] / em) if letter in glyphs else 1000 for letter in letters]


def weight_tables(weight: str, path: str) -> str:
    text = ""
    for name, letters in RUNS.items():
        numbers = ",".join(map(str, widths(path, letters))).replace(",", ", ")
        rows = textwrap.fill(numbers, 120, initial_indent="    ", subsequent_indent="    ")
        text += f"inline constexpr std::array<std::uint16_t, {len(letters)}> {weight}_{name}{{\n{rows}}};\n"
    runs = ", ".join(f"{{{letters.start:#x}, {weight}_{name}}}" for name, letters in RUNS.items())
    return text + f"inline constexpr std::array<LetterRun, {len(RUNS)}> {weight}_letters{{{{{runs}}}}};\n"


def main(regular: str, bold: str) -> None:
    print(f"""#pragma once

// Made by measure_letters.py from Noto Sans.

#include <array>
#include <cstdint>
#include <span>

namespace starlane::render {{

/// The widths of letters that follow each other in Unicode, in thousandths of the font's size.
struct LetterRun {{
  char32_t first;
  std::span<const std::uint16_t> widths;
}};

// clang-format off
{weight_tables("regular", regular)}
{weight_tables("bold", bold)}// clang-format on

}}  // namespace starlane::render""")


if __name__ == "__main__":
    main(*sys.argv[1:])
