"""Runs many candidate fixes on many probes, all in this process.

rig/mod.rs describes what it reads and prints. A candidate is its whole text, as a JSON string.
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

fuel = 0
deadline = 0.0


def tick() -> None:
    """Every turn of a loop and every call burns fuel, so that an endless one soon ends."""
    global fuel
    fuel -= 1
    if fuel < 0 or time.process_time() > deadline:
        raise SystemExit(1)


def compiled(text: str) -> CodeType:
    tree = ast.parse(text)
    call = ast.parse("trihop_tick()").body[0]
    for node in list(ast.walk(tree)):
        if isinstance(node, (ast.While, ast.For, ast.FunctionDef)):
            node.body.insert(0, call)
    return compile(tree, "candidate", "exec")


def output_of(code: CodeType, given: str, stem: str) -> str:
    """What it answers. It raises whatever the candidate does."""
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
    with contextlib.suppress(ValueError):  # The candidate has closed it.
        sys.stdout.flush()
    names.clear()  # This closes the files that it left open.
    if stem:
        with open(stem + ".out") as file:
            return file.read()
    return printed.getvalue().decode()


def main() -> None:
    global fuel, deadline
    job = iter(sys.stdin.read().splitlines())
    _, stem, allowed, count = (next(job) for _ in range(4))
    probes = [[next(job).replace("|", "\n") for _ in range(3)] for _ in range(int(count))]
    for candidate in job:
        results = ""
        with contextlib.suppress(SyntaxError):
            code = compiled(json.loads(candidate))
            for most_fuel, given, answer in probes:
                fuel = int(most_fuel)
                deadline = time.process_time() + fuel * SECONDS_PER_FUEL
                try:
                    lines = output_of(code, given, stem).rstrip().split("\n")
                except BaseException:  # noqa: BLE001 - Whatever it raises is a failure.
                    lines = []
                results += "1" if [line.rstrip() for line in lines] == answer.split("\n") else "0"
                if results.count("0") > int(allowed):
                    break
        os.write(1, results.encode() + b"\n")


main()
