#!/usr/bin/env python3
"""How strong are the tests? Spoils one line of solution.cpp at a time, and sees who notices.

    e2e/mutate.py target/release/trihop [OPTIONS FOR `package`, such as --seed 7]

A mutant is wrong if anything rejects it, be it the exhaustive check. Exits with 1 if a wrong one
gets past `trihop test`, Luogu's tests or Hydro's.
"""

import io
import itertools
import os
import re
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

SOLUTION = Path(__file__).parent.parent / "crates/trihop-cli/solutions/solution.cpp"

# A regular expression, and what a student might write in its place.
SLIPS = {
    r" < ": [" <= ", " > "],
    r" == ": [" != ", " <= ", " >= "],
    r" && ": [" || "],
    r" \+ ": [" - "],
    r" - ": [" + "],
    r" \* ": [" + "],
    r" / ": [" % "],
    r" \+= ": [" -= ", " = "],
    r" -= ": [" += "],
    r" [+-] (1|made|low)\b": [""],
    r"\b[0-3]\b": ["0", "1", "2", "3"],
    r"\bmin\b": ["max"],
    r"\blong long\b": ["int", "unsigned long long", "float"],
    r"\bLLONG_MAX\b": ["1000000000", "0x3f3f3f3f", "1999999990"],
    r"(?<=\.)[abc]\b": ["a", "b", "c"],
    r"\b(left|right)\b": ["left", "right"],
    r"\b(low|high|middle)\b": ["low", "high", "middle"],
    r"(?<=from_)(start|goal)|\b(start|goal)": ["start", "goal"],
    r"p\.[abc] == q\.[abc]": ["true"],
    r"^ +[^ }].*;": [""],
}

Test = tuple[bytes, bytes]


def mutants(source: str) -> Iterator[tuple[str, str]]:
    """Each with its changed line."""
    lines = [line.split("//")[0].rstrip() for line in source.splitlines()]
    for index, line in enumerate(lines):
        changed = {
            line[: found.start()] + slip + line[found.end() :]
            for pattern, slips in SLIPS.items()
            for found in re.finditer(pattern, line)
            for slip in slips
        }
        for new in sorted(changed - {line}):
            text = "\n".join([*lines[:index], new, *lines[index + 1 :]])
            yield f"{index + 1}: {new.strip() or '(deleted)'}", text


def trihop(*words: str, given: bytes = b"") -> bytes:
    return subprocess.check_output([sys.argv[1], *words], input=given)


def package(judge: str) -> list[Test]:
    archive = zipfile.ZipFile(io.BytesIO(trihop("package", "--judge", judge, "-o", "-", *sys.argv[2:])))
    stems = [name.removesuffix(".in") for name in archive.namelist() if name.endswith(".in")]
    return [(archive.read(f"{stem}.in"), archive.read(f"{stem}.out")) for stem in stems]


def exhaustive() -> list[Test]:
    """Every pair of positions within ±7, and 28,000 cases of the families at each of three limits."""
    positions = [b"%d %d %d\n" % pieces for pieces in itertools.combinations(range(-7, 8), 3)]
    inputs = [b"".join(start + goal for goal in positions) for start in positions]
    for limit, seed in itertools.product(["100", "1e5", "1e9"], range(10)):
        inputs.append(trihop("gen", "--count", "2800", "--limit", limit, "--seed", str(seed)))
    return [(given, trihop("solve", given=given)) for given in inputs]


def passes(program: Path, test: Test) -> bool:
    # `head` and `timeout` end a mutant that prints or loops for ever.
    script = 'set -o pipefail; timeout 1 "$0" | head -c 1000000'
    run = subprocess.run(["bash", "-c", script, program], input=test[0], capture_output=True, check=False)
    return run.returncode == 0 and run.stdout == test[1]


def accepted_by(text: str, suites: dict[str, list[Test]]) -> set[str] | None:
    """None if it does not compile."""
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder) / "mutant"
        build = ["g++", "-O2", "-w", "-x", "c++", "-", "-o", str(program)]
        if subprocess.run(build, input=text.encode(), capture_output=True, check=False).returncode:
            return None
        names = {name for name, tests in suites.items() if all(passes(program, t) for t in tests)}
        tester = [sys.argv[1], "test", "--seed", "1", "--time-limit", "0.2", str(program)]
        status = subprocess.run(tester, stdout=subprocess.DEVNULL, check=False).returncode
        if status not in (0, 1):
            sys.exit(f"`trihop test` ended with status {status}")
        return names | {"test"} if status == 0 else names


def main() -> int:
    suites = {"luogu": package("luogu"), "hydro": package("hydro"), "exhaustive": exhaustive()}
    everyone = {"test", *suites}
    source = SOLUTION.read_text()
    if accepted_by(source, suites) != everyone:
        sys.exit("the solution itself is rejected")
    changes, texts = zip(*mutants(source))
    wrong: list[set[str]] = []
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for change, names in zip(changes, pool.map(lambda text: accepted_by(text, suites), texts)):
            if names == everyone:
                print(f"harmless  {change}", flush=True)
            elif names is not None:
                wrong.append(names - {"exhaustive"})
                if wrong[-1]:
                    print(f"MISSED by {', '.join(sorted(wrong[-1]))}  {change}", flush=True)
    for name in ["test", "luogu", "hydro"]:
        print(f"{name} rejects {sum(name not in names for names in wrong)} of {len(wrong)} wrong mutants")
    return int(any(wrong))


if __name__ == "__main__":
    sys.exit(main())
