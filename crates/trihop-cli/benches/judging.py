#!/usr/bin/env python3
"""How long `trihop test` takes in each language, beside what starting and compiling the program take.

    crates/trihop-cli/benches/judging.py TRIHOP [EXTENSION...]
"""

import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

CRATE = Path(__file__).resolve().parent.parent
STARTS = 100
# For each extension: a right program that reads cases until end of input; how a judge builds and runs
# it; and a one-token slip, as the old text and the new.
LANGUAGES = {
    "cpp": ("tests/ui/student.cpp", "g++ -O2 -o main Main.cpp", "./main", ("l1<l2", "l1>l2")),
    "c": ("tests/ui/student.c", "gcc -O2 -o main Main.c", "./main", ("n1>n2", "n1<n2")),
    "py": ("solutions/solution.py", "python3 -m py_compile Main.py", "python3 Main.py", ('"NO"', '"No"')),
    "java": ("tests/ui/student.java", "javac Main.java", "java Main", ("d1 - d2", "d1 + d2")),
    "pas": ("tests/ui/student.pas", "fpc -O2 -omain Main.pas", "./main", ("'NO'", "'No'")),
    "rs": ("solutions/solution.rs", "rustc -O -o main Main.rs", "./main", ('"NO"', '"No"')),
}


def timed(words: list[str], folder: Path, wanted: str = "") -> float:
    began = time.monotonic()
    run = subprocess.run(words, cwd=folder, input="1 2 3\n0 3 5\n", capture_output=True, text=True, check=not wanted)
    assert wanted in run.stdout, run.stdout + run.stderr
    return time.monotonic() - began


def row(trihop: Path, extension: str, folder: Path) -> str:
    program, build, run, (old, new) = LANGUAGES[extension]
    source, text = folder / f"Main.{extension}", (CRATE / program).read_text(encoding="utf-8")
    if extension == "cpp":
        # As most students begin.
        text = re.sub(r"(#include.*\n)+", "#include <bits/stdc++.h>\n", text)
    source.write_text(text, encoding="utf-8")
    compilation = timed(build.split(), folder)
    starts = sum(timed(run.split(), folder, "YES") for _ in range(STARTS))
    test = [str(trihop), "test", "--lang", "en", source.name]
    single, multi = (timed(test + flags, folder, "Accepted") for flags in ([], ["--multi"]))
    source.write_text(text.replace(old, new), encoding="utf-8")
    hint, fix = timed(test, folder, "Score"), timed([*test, "--show-fix"], folder, "A fix that")
    cells = [f"{seconds:.2f}" for seconds in (compilation, starts, hint, fix, single, multi)]
    return f"| {extension} | {' | '.join(cells)} |"


def main() -> None:
    print("| Language | One compilation | 100 starts in turn | A hint | `--show-fix` | Accepting | With `--multi` |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    for extension in sys.argv[2:] or LANGUAGES:
        with tempfile.TemporaryDirectory() as folder:
            print(row(Path(sys.argv[1]).resolve(), extension, Path(folder)), flush=True)


main()
