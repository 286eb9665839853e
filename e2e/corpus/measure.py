#!/usr/bin/env python3
"""How often `trihop test` names the right step of a corpus's programs, and mends them.

It prints a row for each program, the tables of the manual, and how each rule has fared. Times are also
given in compilations of a program with bits/stdc++.h, which are timed between the programs.
The status is 1 if a fix is false or not as it was shown, or a verdict is wrong.
"""

import argparse
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
import tomllib
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

import recheck
import replay

STEPS = {
    "Reading and printing": "io",
    "Climbing to the root": "root",
    "Comparing roots": "compare",
    "Counting the depth": "depth",
    "Climbing part of the way": "part",
    "The meeting point": "meeting",
    "Unsorted input": "unsorted",
    "Negative numbers": "negative",
    "Large numbers": "large",
    "Long climbs": "long",
}
REFERENCE = Path(__file__).parent / "tuned" / "right-01.cpp"
# The options of each mode. Only the last shows that a saved fix is the one that the report describes.
MODES = {"hint": [], "fix": ["--show-fix"], "save": ["--save", "."]}


@dataclass
class Program:
    name: str
    text: bytes
    kind: str = "right"
    steps: list[str] = field(default_factory=list)


@dataclass
class Result:
    program: Program
    step: str
    outcome: str
    seconds: float
    compilations: float


def programs(corpus: Path) -> list[Program]:
    found = [Program(path.name, path.read_bytes()) for path in sorted(corpus.glob("right-*"))]
    for name, entry in tomllib.loads((corpus / "mistakes.toml").read_text(encoding="utf-8")).items():
        base = corpus / entry["base"]
        text = base.read_bytes()
        for old, new in entry["edits"]:
            assert text.count(old.encode()) == 1, f"{name}: {old}"
            text = text.replace(old.encode(), new.encode())
        found.append(Program(name + base.suffix, text, entry["kind"], entry["steps"]))
    return found


def measure(options: argparse.Namespace, program: Program, folder: Path, tally: Counter[tuple[str, str]]) -> Result:
    source = folder / program.name
    source.write_bytes(program.text)
    compilation = recheck.seconds_to_compile(REFERENCE, folder) if options.mode != "save" else 1.0
    command = [options.trihop, "test", "--lang", "en", source.name, *MODES[options.mode], *options.more.split()]
    environment = os.environ | ({"TRIHOP_LOG": "debug"} if options.rules else {})
    began = time.monotonic()
    run = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True, check=False)
    seconds, report = time.monotonic() - began, run.stdout
    for rule, column, count in re.findall(r"(?m) tally (\w+) (\w+) (\d+)$", run.stderr):
        tally[rule, column] += int(count)
    if options.reports:
        (options.reports / f"{program.name}.txt").write_text(report, encoding="utf-8")
    named = re.search(r"× ([A-Z][a-z ]+)", report)
    step = STEPS[named[1]] if named else "line" if re.search(r"(?m)^  Line \d+ \|", report) else "-"
    outcome = "accepted" if report.startswith("Accepted") else "part" if "Part of a fix" in report else "none"
    if "A fix that passes" in report:
        fix = folder / f"followed{source.suffix}"
        fix.write_bytes(replay.follow(report, program.text.decode()).encode())
        is_as_shown = all(saved.read_bytes() == fix.read_bytes() for saved in folder.glob("fix*"))
        outcome = "FALSE" if not recheck.holds(fix) else "fix" if is_as_shown else "NOT AS SHOWN"
    mark = "" if step in (program.steps or ["-"]) else f"  (key: {' '.join(program.steps)})"
    print(f"{program.name:14} {program.kind:10} {outcome:9} {seconds:5.1f} s  {step}{mark}", flush=True)
    return Result(program, step, outcome, seconds, seconds / compilation)


def print_tables(results: list[Result], tally: Counter[tuple[str, str]]) -> None:
    def of_kind(*kinds: str) -> list[Result]:
        return [result for result in results if result.program.kind in kinds]

    def share(some: list[Result], *outcomes: str) -> str:
        return f"{sum(result.outcome in outcomes for result in some)} of {len(some)}"

    def placed(some: list[Result]) -> str:
        return f"{sum(result.step in result.program.steps for result in some)} of {len(some)}"

    def median(values: list[float]) -> str:
        return f"{statistics.median(values):.1f}" if values else "-"

    sound, ideas = of_kind("slip", "statement", "several", "int"), of_kind("idea")
    wrong = sound + ideas
    print(f"""
| Right programs accepted | {share(of_kind("right"), "accepted")} |
| Wrong programs accepted | {share(wrong, "accepted")} |
| The step is where the mistake lies | {placed(wrong)} |
| The same, of the wrong ideas | {placed(ideas)} |
| No step, but a line that a tool saw | {sum(result.step == "line" for result in wrong)} of {len(wrong)} |
| A change that gets through the step, where the idea is right | {share(sound, "fix", "part")} |
| A whole fix, where the idea is right | {share(sound, "fix")} |
| The same, with several mistakes | {share(of_kind("several"), "fix")} |
| A fix for a wrong idea | {share(ideas, "fix")} |
| A false fix | {share(wrong, "FALSE")} |
| A fix that is not as it was shown | {share(wrong, "NOT AS SHOWN")} |

| Language | Accepting, s | Wrong, s | In compilations | The slowest, s | With a fix, s | In compilations |
|---|--:|--:|--:|--:|--:|--:|""")
    for suffix in sorted({Path(result.program.name).suffix for result in wrong}):
        right, own = ([it for it in some if it.program.name.endswith(suffix)] for some in (of_kind("right"), wrong))
        fixed = [it for it in own if it.outcome == "fix"]
        cells = [
            *(median([it.seconds for it in some]) for some in (right, own)),
            median([it.compilations for it in own]),
            f"{max(it.seconds for it in own):.1f}",
            median([it.seconds for it in fixed]),
            median([it.compilations for it in fixed]),
        ]
        print(f"| {suffix} | {' | '.join(cells)} |")
    if tally:
        print("\n| Rule | Proposed | Tried | Compiled | Won |\n|---|--:|--:|--:|--:|")
    for name in dict.fromkeys(name for name, _ in tally):
        print(f"| {name} | {' | '.join(str(tally[name, column]) for column in ('proposed', 'tried', 'compiled', 'won'))} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("trihop", type=lambda path: Path(path).resolve())
    parser.add_argument("corpus", type=Path)
    parser.add_argument("pattern", nargs="?", default="", help="only the programs whose names match")
    parser.add_argument("--mode", choices=MODES, default="fix")
    parser.add_argument("--more", default="", help="further options for trihop")
    parser.add_argument("--rules", action="store_true", help="count how each rule fares, which takes a little time")
    parser.add_argument("--reports", type=Path, help="a folder to keep the reports in")
    options = parser.parse_args()
    results, tally = [], Counter[tuple[str, str]]()
    for program in programs(options.corpus):
        if re.search(options.pattern, program.name):
            with tempfile.TemporaryDirectory() as folder:
                results.append(measure(options, program, Path(folder), tally))
    print_tables(results, tally)
    misjudged = [it for it in results if (it.outcome == "accepted") != (it.program.kind == "right")]
    sys.exit(not results or bool(misjudged) or any(it.outcome.isupper() for it in results))


if __name__ == "__main__":
    main()
