#!/usr/bin/env python3
"""How often `trihop test` names the right step of a corpus's programs, and mends them.

It prints a row for each program, the tables of docs/wrong-answer.md and docs/fixes.md, and how each
rule has fared. The status is 1 if a fix is false or not as it was shown, or a verdict is wrong.
"""

import argparse
import os
import re
import signal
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
# With --until, the command is interrupted at such a line.
ENDS = {"steps": r"To learn it", "fix": r"Saved as \S*fix|No fix", "end": None}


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
    seconds_to_steps: float
    seconds_to_compile: float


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
    to_compile = recheck.seconds_to_compile(source) if options.until == "end" else 0.0
    command = [options.trihop, "test", "--lang", "en", source.name, "--save", ".", "--fix-time", options.fix_time]
    began, report, to_steps = time.monotonic(), "", 0.0
    environment, counts = os.environ | {"TRIHOP_TALLY": "1"}, folder / "tally"
    with (
        counts.open("w") as stderr,
        subprocess.Popen(command, cwd=folder, env=environment, stdout=subprocess.PIPE, stderr=stderr, text=True) as process,
    ):
        assert process.stdout
        for line in process.stdout:
            report += line
            to_steps = time.monotonic() - began if "To learn it" in line else to_steps
            if (end := ENDS[options.until]) and re.search(end, line):
                process.send_signal(signal.SIGINT)
    seconds = time.monotonic() - began
    for rule, column, count in re.findall(r"(?m)^tally (\w+) (\w+) (\d+)$", counts.read_text()):
        tally[rule, column] += int(count)
    if options.reports:
        (options.reports / f"{program.name}.txt").write_text(report, encoding="utf-8")
    named = re.search(r"(?:×|looks like:) ([A-Z][a-z ]+)", re.sub(r"([a-z:])\n  (?=[a-zA-Z])", r"\1 ", report))
    step = STEPS.get(named[1], "?") if named else "-"
    outcome = "accepted" if report.startswith("Accepted") else "part" if "Part of a fix" in report else "none"
    for fix in folder.glob("fix*"):
        is_as_shown = replay.follow(report, program.text.decode()) == fix.read_bytes().decode()
        outcome = "FALSE" if not recheck.holds(fix) else "fix" if is_as_shown else "NOT AS SHOWN"
    mark = "" if step in (program.steps or ["-"]) else f"  (key: {' '.join(program.steps)})"
    print(f"{program.name:14} {program.kind:10} {outcome:9} {seconds:5.1f} s  {step}{mark}", flush=True)
    return Result(program, step, outcome, seconds, to_steps, to_compile)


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
| A step and a hint | {sum(result.step != "-" for result in wrong)} of {len(wrong)} |
| The step is where the mistake lies | {placed(wrong)} |
| The same, of the wrong ideas | {placed(ideas)} |
| A fix, where the idea is right | {share(sound, "fix")} |
| The same, with a missing or misplaced statement | {share(of_kind("statement"), "fix")} |
| A fix for a wrong idea | {share(ideas, "fix")} |
| A false fix | {share(wrong, "FALSE")} |
| A fix that is not as it was shown | {share(wrong, "NOT AS SHOWN")} |

| Language | Median to the steps, s | Most, s | Median to a fix, s | In compilations |
|---|--:|--:|--:|--:|""")
    for suffix in sorted({Path(result.program.name).suffix for result in wrong}):
        own = [result for result in wrong if result.program.name.endswith(suffix)]
        steps, fixed = [it.seconds_to_steps for it in own], [it for it in own if it.outcome == "fix"]
        ratios = [it.seconds / it.seconds_to_compile for it in fixed if it.seconds_to_compile]
        print(f"| {suffix} | {median(steps)} | {max(steps):.1f} | {median([it.seconds for it in fixed])} | {median(ratios)} |")
    print("\n| Rule | Proposed | Tried | Compiled | Won |\n|---|--:|--:|--:|--:|")
    for name in dict.fromkeys(name for name, _ in tally):
        print(f"| {name} | {' | '.join(str(tally[name, column]) for column in ('proposed', 'tried', 'compiled', 'won'))} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("trihop", type=lambda path: Path(path).resolve())
    parser.add_argument("corpus", type=Path)
    parser.add_argument("pattern", nargs="?", default="", help="only the programs whose names match")
    parser.add_argument("--fix-time", default="30")
    parser.add_argument("--until", choices=ENDS, default="end", help="do not wait for the rest of a report")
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
