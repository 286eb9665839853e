#!/usr/bin/env python3
"""How long a student waits under `--watch`, and whether 200 saves leave anything behind.

    e2e/watch/speed.py TRIHOP
"""

import re
import statistics
import subprocess
import sys
import time
from pathlib import Path

from terminal import WRONG_WITH_HEADER, Terminal, watching

SAVES = 200
READING_SECONDS = 30


def seconds_to_compile(terminal: Terminal) -> float:
    began = time.monotonic()
    subprocess.run(["g++", "-O2", "-o", terminal.source.with_suffix(""), terminal.source], check=True)
    return time.monotonic() - began


def seconds_until(terminal: Terminal, pattern: str) -> float:
    began = time.monotonic()
    terminal.wait_for(pattern)
    return time.monotonic() - began


def seconds_to_hint(terminal: Terminal, number: int) -> float:
    terminal.save(f"{WRONG_WITH_HEADER}// {number}\n")
    seconds = seconds_until(terminal, f"test {number}\n.*Testing|test {number}\n.*Save to")
    # The number changes at the save, and the old report stays until the keys offer help again.
    return seconds + seconds_until(terminal, "Enter: show")


def held(terminal: Terminal) -> str:
    status = Path(f"/proc/{terminal.process.pid}/status").read_text(encoding="utf-8")
    files = [path for path in terminal.scratch.rglob("*") if path.is_file()]
    megabytes = int(re.findall(r"VmRSS:\s*(\d+)", status)[0]) / 1024
    return f"{megabytes:.0f} MB of memory, and {sum(path.stat().st_size for path in files) >> 20} MB in {len(files)} files"


def processor_seconds(terminal: Terminal) -> float:
    """Its own, and those of its finished children."""
    fields = Path(f"/proc/{terminal.process.pid}/stat").read_text(encoding="utf-8").split()
    return sum(map(int, fields[13:17])) / 100


with watching([str(Path(sys.argv[1]).resolve()), "test", "--watch", "sol.cpp", "--lang", "en"]) as terminal:
    first = seconds_to_hint(terminal, 1)
    terminal.read(READING_SECONDS)
    compilation = statistics.median(seconds_to_compile(terminal) for _ in range(5))
    print(f"A compilation: {compilation:.2f} s. The first hint: {first / compilation:.2f} compilations")
    terminal.press("\r\r\r")
    print(f"From Enter to the change: {seconds_until(terminal, '2 . low'):.3f} s")
    before = processor_seconds(terminal)
    terminal.read(10)
    print(f"Processor time in 10 s of waiting: {processor_seconds(terminal) - before:.2f} s")
    print("After the first save:", held(terminal))

    # Each of these saves interrupts the search that the last one began.
    waits = [seconds_to_hint(terminal, number) for number in range(2, SAVES + 1)]
    median, worst = statistics.median(waits) / compilation, max(waits) / compilation
    print(f"From a save to the hint: {median:.2f} compilations at the median, and {worst:.2f} at worst")
    terminal.read(10)
    print(f"After {SAVES} saves:", held(terminal))
