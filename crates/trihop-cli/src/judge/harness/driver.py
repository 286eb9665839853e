"""Runs a program, or its mutants, on many probes, all in this process.

mod.rs describes what it reads and prints. A mutant is its whole text, as a JSON string.
"""

import ast
import builtins
import contextlib
import io
import json
import os
import sys
import threading
import time
from types import CodeType
from typing import Any

# Numbers that grow without end make each turn slower, so fuel also runs out with time.
SECONDS_PER_FUEL = 1e-5
MOST_SECONDS = 0.25
TURNS_BETWEEN_CLOCKS = 8
SPACES = " \t\r\n"

fuel = 0
deadline = 0.0


def tick() -> None:
    """Every turn of a loop and every call burns fuel, so that an endless one soon ends."""
    global fuel
    fuel -= 1
    if fuel % TURNS_BETWEEN_CLOCKS == 0 and time.process_time() > deadline:
        fuel = -1
    if fuel < 0:
        raise SystemExit(1)


def compiled(text: str) -> CodeType:
    tree = ast.parse(text)
    call = ast.parse("trihop_tick()").body[0]
    for node in list(ast.walk(tree)):
        if isinstance(node, (ast.While, ast.For, ast.FunctionDef)):
            node.body.insert(0, call)
    return compile(tree, "mutant", "exec")


def output_of(code: CodeType, given: str, stem: str) -> str:
    """What it answers. It raises whatever the mutant does."""
    printed = io.BytesIO()
    stdin, stdout = io.TextIOWrapper(io.BytesIO(given.encode())), io.TextIOWrapper(printed)

    def opened(file: Any, *arguments: Any, **options: Any) -> Any:
        return stdin if file in (0, "/dev/stdin") else builtins.open(file, *arguments, **options)

    if stem:
        for name, text in ((stem + ".in", given), (stem + ".out", "")):
            with open(name, "w") as file:
                file.write(text)
    names = {"__name__": "__main__", "trihop_tick": tick, "open": opened}
    sys.stdin, sys.stdout, sys.stderr = stdin, stdout, io.StringIO()
    try:
        exec(code, names)  # noqa: S102 - Running it is the whole job.
    except SystemExit as stop:
        if stop.code:
            raise
    for thread in threading.enumerate()[1:]:
        thread.join()
    with contextlib.suppress(ValueError):  # The mutant has closed it.
        sys.stdout.flush()
    names.clear()  # This closes the files that it left open.
    if stem:
        with open(stem + ".out") as file:
            return file.read()
    return printed.getvalue().decode()


def mark_of(code: CodeType, stem: str, most_fuel: int, given: str, answer: str) -> bytes:
    global fuel, deadline
    fuel = most_fuel
    deadline = time.process_time() + min(fuel * SECONDS_PER_FUEL, MOST_SECONDS)
    try:
        lines = [line.rstrip(SPACES) for line in output_of(code, given, stem).rstrip(SPACES).split("\n")]
    except BaseException:  # noqa: BLE001 - Whatever it raises is a failure.
        lines = []
    if fuel < 0:
        return b"~"
    return b"+" if lines == answer.split("\n") or lines[:1] == [answer[:-1]] and "*" in answer else b"-"


def main() -> None:
    job = iter(sys.stdin.read().split("\n")[:-1])
    _, stem, count = (next(job) for _ in range(3))
    probes = [[next(job).replace("|", "\n") for _ in range(4)] for _ in range(int(count))]
    # What a mutant writes to the descriptor itself must not be taken for marks.
    marks = os.dup(1)
    os.dup2(2, 1)
    for mutant in job:
        with contextlib.suppress(SyntaxError):
            code = compiled(json.loads(mutant))
            has_failed = False
            for most_fuel, is_gate, given, answer in probes:
                mark = mark_of(code, stem, int(most_fuel), given, answer)
                os.write(marks, mark)
                has_failed |= mark != b"+"
                if has_failed and is_gate == "1":
                    break
        os.write(marks, b"\n")


main()
