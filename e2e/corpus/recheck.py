"""Checking a fix without trihop: with the sanitizers, on cases and answers that are made here."""

import random
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path

LIMIT = 10**9
SANITIZERS = ["-O1", "-fsanitize=address,undefined", "-fno-sanitize=shift-base", "-fno-sanitize-recover=all"]
Position = tuple[int, int, int]


def climb(position: Position) -> tuple[Position, list[tuple[bool, int]]]:
    """The root, and the runs from there down."""
    (a, b, c), runs = position, []
    while b - a != c - b:
        small, large = sorted((b - a, c - b))
        jumps, is_left = (large - 1) // small, b - a == small
        a, b, c = (a + jumps * small, b + jumps * small, c) if is_left else (a, b - jumps * small, c - jumps * small)
        runs.append((is_left, jumps))
    return (a, b, c), runs[::-1]


def answer(start: Position, goal: Position) -> list[str]:
    (root, one), (other_root, other) = climb(start), climb(goal)
    total = sum(jumps for _, jumps in one + other)
    for (side, jumps), (other_side, other_jumps) in zip(one, other, strict=False):
        total -= 2 * min(jumps, other_jumps) * (side == other_side)
        if (side, jumps) != (other_side, other_jumps):
            break
    return ["YES", str(total)] if root == other_root else ["NO"]


def descend(rng: random.Random, position: Position, limit: int, longest: int) -> Position:
    (a, b, c), is_left = position, rng.random() < 0.5
    while (room := (a + limit) // (b - a) if is_left else (limit - c) // (c - b)) > 0 and rng.random() < 0.98:
        shift = rng.randint(1, min(room, longest)) * (b - a if is_left else c - b)
        a, b, c = (a - shift, b - shift, c) if is_left else (a, b + shift, c + shift)
        is_left = not is_left
    return a, b, c


def cases(count: int) -> Iterator[tuple[Position, Position]]:
    rng = random.Random(20270101)
    yield (-LIMIT, 1 - LIMIT, LIMIT - 1), (1 - LIMIT, 3 - LIMIT, LIMIT)
    yield (-LIMIT, LIMIT - 1, LIMIT), (-LIMIT, LIMIT - 2, LIMIT - 1)
    for _ in range(count):
        limit, longest = rng.choice([12, 100, LIMIT, LIMIT]), rng.choice([1, 3, LIMIT])
        centre, gap = rng.randint(-limit // 3, limit // 3), rng.randint(1, 3)
        stem = descend(rng, (centre - gap, centre, centre + gap), abs(centre) + rng.choice([4, limit // 9]), longest)
        other = stem if rng.random() < 0.8 else (centre - gap, centre + 1, centre + gap + 2)
        yield descend(rng, stem, limit, longest), descend(rng, other, rng.choice([limit, limit // 2]), longest)


def build(source: Path, flags: list[str]) -> list[str]:
    """The command that runs it."""
    built = source.with_name("built")
    if source.suffix == ".py":
        return ["python3", str(source)]
    if source.suffix == ".java":
        source.with_name("Main.java").write_bytes(source.read_bytes())
        subprocess.run(["javac", "-encoding", "UTF-8", source.with_name("Main.java")], check=True, capture_output=True)
        return ["java", "-Xss64m", "-cp", str(source.parent), "Main"]
    compiler = ["gcc"] if source.suffix == ".c" else ["g++", "-std=c++14"]
    subprocess.run([*compiler, "-w", "-DONLINE_JUDGE", *flags, "-o", built, source, "-lm"], check=True)
    return [str(built)]


def seconds_to_compile(source: Path, folder: Path) -> float:
    began = time.monotonic()
    subprocess.run(["g++", "-O2", "-w", "-o", folder / "reference", source], check=True)
    return time.monotonic() - began


def holds(fix: Path) -> bool:
    command, rng = build(fix, SANITIZERS), random.Random(1)
    for start, goal in cases(40 if fix.suffix == ".java" else 150):
        given = "".join(" ".join(map(str, rng.sample(position, 3))) + "\n" for position in (start, goal))
        words = ["env", "ASAN_OPTIONS=detect_leaks=0", "timeout", "5", *command]
        run = subprocess.run(words, input=given, capture_output=True, text=True, check=False)
        if run.returncode != 0 or run.stdout.split() != answer(start, goal):
            return False
    return True
