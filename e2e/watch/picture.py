#!/usr/bin/env python3
"""Draws the README's picture of `--watch`, from real screens.

    e2e/watch/picture.py TRIHOP en > docs/watch.svg
    e2e/watch/picture.py TRIHOP zh > docs/watch.zh-CN.svg
"""

import html
import itertools
import sys
from collections.abc import Iterator
from pathlib import Path

from pyte.screens import Char
from terminal import COLUMNS, WRONG, Terminal, watching

TRIHOP, LANGUAGE = str(Path(sys.argv[1]).resolve()), sys.argv[2]
# A cell of the terminal, in pixels.
WIDTH, HEIGHT = 8.4, 18
MARGIN = 12
COLOURS = {"default": "#e2e8f0", "red": "#fca5a5", "green": "#86efac"}
FONTS = "ui-monospace,Consolas,'DejaVu Sans Mono','Noto Sans Mono CJK SC','Microsoft YaHei',monospace"
WORDS = {
    "en": ["Save to test again", "Enter: show the line", "Enter: show the change", "Accepted"],
    "zh": ["保存后自动重测", "回车：看是哪一行", "回车：看怎么改", "通过"],
}
CAPTIONS = {
    "en": ["1. Save, and see which step is wrong", "2. Stuck? Each Enter gives a little more", "3. Mend it, and save again"],
    "zh": ["1. 保存，就知道错在哪一步", "2. 想不出来？每按一次回车，多给一点提示", "3. 改好，再保存"],
}

Screen = list[list[Char]]


def cells(terminal: Terminal) -> Screen:
    terminal.read(0.2)
    rows = range(terminal.text().count("\n") + 1)
    return [[terminal.screen.buffer[row][column] for column in range(COLUMNS)] for row in rows]


def screens() -> Iterator[Screen]:
    settled, offers_line, offers_change, accepted = WORDS[LANGUAGE]
    with watching([TRIHOP, "test", "--watch", "sol.cpp", "--lang", LANGUAGE, "--fix-time", "150"]) as terminal:
        terminal.save(WRONG)
        terminal.wait_for(settled)
        yield cells(terminal)
        for offer in offers_line, offers_change:
            terminal.press("\r")
            terminal.wait_for(offer)
        yield cells(terminal)
        terminal.save(WRONG.replace("lead + low", "lead + 2 * low"))
        terminal.wait_for(f"^{accepted}.*{settled}")
        yield cells(terminal)


def texts(row: list[Char], y: float) -> Iterator[str]:
    """Each character is put in its own cell, so the columns line up in any font."""
    visible = [(column, cell) for column, cell in enumerate(row) if cell.data.strip()]
    for (colour, is_bold), run in itertools.groupby(visible, lambda it: (it[1].fg, it[1].bold)):
        columns, own = zip(*run)
        places = " ".join(f"{MARGIN + WIDTH * column:.0f}" for column in columns)
        weight = ' font-weight="bold"' if is_bold else ""
        words = html.escape("".join(cell.data for cell in own))
        yield f'<text x="{places}" y="{y}" fill="{COLOURS[colour]}"{weight}>{words}</text>'


parts, top, width = [], 0, round(WIDTH * (COLUMNS - 3)) + 2 * MARGIN
for caption, screen in zip(CAPTIONS[LANGUAGE], screens()):
    height = HEIGHT * (len(screen) + 2) + MARGIN
    parts.append(f'<rect y="{top}" width="{width}" height="{height}" rx="6" fill="#0f172a"/>')
    parts.append(f'<text x="{MARGIN}" y="{top + HEIGHT + 2}" fill="#fcd34d" font-family="sans-serif">{caption}</text>')
    for index, row in enumerate(screen):
        parts.extend(texts(row, top + HEIGHT * (index + 2) + MARGIN))
    top += height + MARGIN
size = f'viewBox="0 0 {width} {top - MARGIN}" width="{width}"'
print(f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="{FONTS}" font-size="14">', *parts, "</svg>", sep="\n")
