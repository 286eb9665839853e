"""Runs a program, or its mutants, on many checks, all in this process.

mod.rs describes what it reads and prints. A mutant is its whole text, as a JSON string.
"""

from __future__ import annotations

import ast
import atexit
import contextlib
import io
import json
import os
import sys
import threading
import time
from types import CodeType

# Numbers that grow without end make each turn slower, so the turns also run out with time.
SECONDS_PER_TURN = 1e-5
MOST_SECONDS = 0.25
TURNS_BETWEEN_CLOCKS = 8
# A run that takes this long on the clock has been waiting.
MOST_WALL_SECONDS = 1
MOST_PASSED_ON = 256
SPACES = b" \t\r\n"

job = iter(sys.stdin.read().split("\n")[:-1])
_, stem, most_millis, count = (next(job) for _ in range(4))
results, recursion_limit, leave = os.dup(1), sys.getrecursionlimit(), os._exit
# These files are the program's descriptors 0 and 1, so that every way to read and write works.
streams = [open(name, "w+b", buffering=0) for name in (".input", ".output")]  # noqa: SIM115

turns = 0
deadline = 0.0
answer = b""
# It is set at the moment when a real process would end, so nothing later can change it.
outcome = b""


def tick() -> None:
    """Every turn of a loop and every call comes here, so that an endless one soon ends."""
    global turns
    turns -= 1
    if turns % TURNS_BETWEEN_CLOCKS == 0 and time.process_time() > deadline:
        turns = -1
    if turns < 0:
        halt(1)


def halt(status: int) -> None:
    """It stands in for os._exit."""
    end(status)
    raise SystemExit(1)


def end(status: int) -> None:
    """Takes the output as it stands, and makes every thread that still runs die at its next turn."""
    global outcome, turns
    is_overdue = turns < 0 or time.process_time() > deadline + MOST_SECONDS / 10
    outcome, turns = outcome or (b"~" if is_overdue else b"!" if status else judged()), -1


def judged() -> bytes:
    output = b""
    with contextlib.suppress(FileNotFoundError), open(stem + ".out" if stem else ".output", "rb", buffering=0) as file:
        output = file.read()
    lines = [line.rstrip(SPACES) for line in output.rstrip(SPACES).split(b"\n")]
    if lines == answer.split(b"\n") or lines[0] + b"*" == answer:
        return b"+"
    return b"-" + output.hex().encode() if len(output) <= MOST_PASSED_ON else b"~"


def await_threads(*, and_daemons: bool) -> None:
    """A thread cannot be killed. If one is overdue, the driver ends, and is started again."""
    while threads := [it for it in threading.enumerate()[1:] if and_daemons or not it.daemon]:
        threads[0].join(MOST_WALL_SECONDS)
        if threads[0].is_alive():
            os.write(results, b"~ \n")
            leave(0)


def compiled(text: str) -> CodeType:
    tree = ast.parse(text)
    call = ast.parse("trihop_tick()").body[0]
    for node in list(ast.walk(tree)):
        if isinstance(node, (ast.While, ast.For, ast.FunctionDef)):
            node.body.insert(0, call)
    return compile(tree, "mutant", "exec")


def set_up(given: bytes) -> list[io.TextIOWrapper]:
    """Gives the program what a new process has, and returns its standard output and input."""
    if stem:
        with open(stem + ".in", "wb") as file:
            file.write(given)
        with contextlib.suppress(FileNotFoundError):
            os.remove(stem + ".out")
    for descriptor, (stream, text) in enumerate(zip(streams, [b"" if stem else given, b""])):
        stream.seek(0)
        stream.truncate(stream.write(text))
        stream.seek(0)
        os.dup2(stream.fileno(), descriptor)
    own = [open(1, "w", closefd=False), open(0, closefd=False)]  # noqa: SIM115
    vars(sys).update(zip(["stdout", "stdin", "__stdout__", "__stdin__"], own * 2), stderr=io.StringIO())
    sys.setrecursionlimit(recursion_limit)
    return own


def run(code: CodeType, given: bytes) -> None:
    """Runs it, and then does what the interpreter does at its end, in the same order."""
    own, status = set_up(given), 0
    names: dict[str, object] = {"__name__": "__main__", "__file__": __file__, "trihop_tick": tick}
    try:
        exec(code, names)  # noqa: S102 - Running it is the whole job.
    except SystemExit as stop:
        status = int(stop.code not in (None, 0))
    except BaseException:  # noqa: BLE001 - Whatever it raises ends it.
        status = 1
    await_threads(and_daemons=False)
    atexit._run_exitfuncs()
    try:
        if not getattr(sys.stdout, "closed", False):
            sys.stdout.flush()
    except BaseException:  # noqa: BLE001 - The interpreter would end with status 120.
        status = 1
    # Each file that is let go here is flushed and closed.
    sys.stdout, sys.stdin = own
    names.clear()
    with contextlib.suppress(OSError, ValueError):
        own[0].close()
    end(status)
    await_threads(and_daemons=True)


def main() -> None:
    global turns, deadline, answer, outcome
    vars(os)["_exit"] = halt
    checks = [[next(job).replace("|", "\n").encode() for _ in range(4)] for _ in range(int(count))]
    for mutant in job:
        with contextlib.suppress(SyntaxError):
            code, has_failed = compiled(json.loads(mutant)), False
            for most_turns, stops_a_failure, given, expected in checks:
                turns, answer, outcome, began = int(most_turns), expected, b"", time.monotonic()
                deadline = time.process_time() + min(turns * SECONDS_PER_TURN, MOST_SECONDS, int(most_millis) / 1000)
                run(code, given)
                word = outcome if time.monotonic() < began + MOST_WALL_SECONDS else b"~"
                os.write(results, word + b" ")
                has_failed |= word != b"+"
                if has_failed and stops_a_failure == b"1":
                    break
        os.write(results, b"\n")


main()
