"""Plays a few keys of Star Trader in tmux at 80 by 24, and paints the screen: screenshot.py STARLANE PICTURE."""

import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

Colour = tuple[int, int, int]
FONTS = "/usr/share/fonts/truetype/dejavu/DejaVuSansMono{}.ttf"
CELL_WIDTH, CELL_HEIGHT, MARGIN = 12, 23, 16
MOVES = "hire broker; accept 2; buy electronics; travel parromir; sell all; buy textiles 4; travel eldet"
KEYS = ["J"]


def colour_of(number: int) -> Colour:
    """One of the 216 colours in the middle of a terminal's 256."""
    red, green, blue = ((0, 95, 135, 175, 215, 255)[(number - 16) // step % 6] for step in (36, 6, 1))
    return red, green, blue


def paint(screen: str, width: int, text: Colour, paper: Colour) -> Image.Image:
    lines = screen.splitlines()
    picture = Image.new("RGB", (width * CELL_WIDTH + 2 * MARGIN, len(lines) * CELL_HEIGHT + 2 * MARGIN), paper)
    draw = ImageDraw.Draw(picture)
    fonts = {is_bold: ImageFont.truetype(FONTS.format("-Bold" if is_bold else ""), 20) for is_bold in (False, True)}
    ink, modes = text, set[int]()
    for row, line in enumerate(lines):
        left, top = MARGIN, MARGIN + row * CELL_HEIGHT
        for sequence, letter in re.findall(r"\x1b\[([\d;]*)m|(.)", line):
            codes = [int(code) for code in sequence.split(";") if code]
            while codes:
                code = codes.pop(0)
                if code == 38:
                    ink, codes = colour_of(codes[1]), codes[2:]
                elif code in (0, 39):
                    ink = text
                modes = set() if code == 0 else modes | {code}
            if not letter:
                continue
            front = tuple((3 * own + 2 * back) // 5 for own, back in zip(ink, paper)) if 2 in modes else ink
            if 7 in modes:
                draw.rectangle((left, top, left + CELL_WIDTH, top + CELL_HEIGHT - 1), ink)
                front = paper
            draw.text((left, top), letter, front, fonts[1 in modes])
            left += CELL_WIDTH
    return picture


def main() -> None:
    starlane = str(Path(sys.argv[1]).resolve())
    with tempfile.TemporaryDirectory() as folder:

        def run(*words: str, typed: str = "") -> str:
            return subprocess.run(words, cwd=folder, input=typed, stdout=subprocess.PIPE, text=True, check=True).stdout

        play = (starlane, "play", "--save", "game.yaml")
        run(*play, typed=f"new --seed 7; {MOVES}\n")
        tmux = ("tmux", "-u", "-f", "/dev/null", "-S", f"{folder}/socket")
        run(*tmux, "new-session", "-d", "-x80", "-y24", "env", "-u", "NO_COLOR", "TERM=tmux-256color", *play)
        try:
            time.sleep(1)
            run(*tmux, "send-keys", *KEYS)
            time.sleep(1)
            screen = run(*tmux, "capture-pane", "-epN")
        finally:
            run(*tmux, "kill-server")
    picture = paint(screen, 80, (220, 223, 228), (22, 24, 30))
    picture.quantize(128, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE).save(sys.argv[2], optimize=True)


if __name__ == "__main__":
    main()
