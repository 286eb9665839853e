#!/usr/bin/env python3
"""How often `trihop test` mends a corpus of students' programs.

    e2e/corpus/measure.py TRIHOP CORPUS [PATTERN]

It prints a row for each program whose name holds PATTERN, and then the table of docs/fixes.md.
"""

import csv
import re
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

# A fix is checked again, on cases of another seed than the search has seen.
RECHECKS = [["--limit", limit, "--count", "200", "--seed", "20270101"] for limit in ("30", "1e5", "1e9")]


@dataclass
class Result:
    kind: str
    outcome: str
    seconds: float
    megabytes: int


def run_measured(command: list[str]) -> tuple[str, float, int]:
    """Its output, its time, and the most memory that it and its descendants held at once."""
    began, peak = time.monotonic(), 0
    with tempfile.TemporaryFile("w+") as output:
        process = subprocess.Popen(command, stdout=output)
        while process.poll() is None:
            peak = max(peak, resident_kilobytes(process.pid))
            time.sleep(0.1)
        output.seek(0)
        return output.read(), time.monotonic() - began, peak // 1024


def resident_kilobytes(pid: int) -> int:
    try:
        own = int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * 4
        lists = [file.read_text() for file in Path(f"/proc/{pid}/task").glob("*/children")]
    except OSError:  # It has just ended.
        return 0
    return own + sum(resident_kilobytes(int(child)) for child in " ".join(lists).split())


def measure(trihop: str, program: Path, row: dict[str, str]) -> Result:
    test = [trihop, "test", "--lang", "en"]
    with tempfile.TemporaryDirectory() as saved:
        report, seconds, megabytes = run_measured([*test, str(program), "--save", saved])
        fixes = [str(fix) for fix in Path(saved).glob("fix*")]
        cases = Path(saved) / "cases.txt"
        cases.write_bytes(b"".join(subprocess.check_output([trihop, "gen", *words]) for words in RECHECKS))
        recheck = [*test, "--fix-time", "0", "-i", str(cases), *fixes]
        holds = fixes and subprocess.run(recheck, capture_output=True, check=False).returncode == 0
    name = re.escape(str(program))
    changed = re.findall(rf"--> {name}:(\d+)", report) + re.findall(r"(?m)^ *(\d+) - ", report)
    quoted = set(changed + re.findall(rf"{name}:(\d+) \|", report))
    if report.startswith("Accepted"):
        outcome = "accepted"
    elif fixes:
        outcome = "fix" if holds else "FALSE FIX"
    elif quoted:
        outcome = "faulty line" if quoted & set(row["lines"].split()) else "other line"
    else:
        outcome = "cause" if "Likely cause" in report else "pattern"
    print(f"{program.name:14} {row['kind']:10} {outcome:12} {seconds:5.1f} s {megabytes:5} MB", flush=True)
    return Result(row["kind"], outcome, seconds, megabytes)


def share(results: list[Result], *outcomes: str) -> str:
    return f"{sum(result.outcome in outcomes for result in results)} of {len(results)}"


def main() -> None:
    trihop, corpus, pattern = sys.argv[1], Path(sys.argv[2]), "".join(sys.argv[3:])
    with open(corpus / "key.csv", encoding="utf-8") as key:
        rows = [row for row in csv.DictReader(key) if re.search(pattern, row["file"])]
    results = [measure(trihop, corpus / row["file"], row) for row in rows]
    wrong = [result for result in results if result.kind != "right"]
    slips, ints, right = ([r for r in results if r.kind == kind] for kind in ("slip", "int", "right"))
    times = [result.seconds for result in wrong if result.outcome == "fix"] or [0.0]
    int_times = [result.seconds for result in ints if result.outcome == "fix"] or [0.0]
    print(f"""
| Right programs accepted | {share(right, "accepted")} |
| Wrong programs accepted | {share(wrong, "accepted")} |
| A fix | {share(wrong, "fix")} |
| A fix for a one-line slip | {share(slips, "fix")} |
| A fix or a faulty line | {share(wrong, "fix", "faulty line")} |
| A false fix | {share(wrong, "FALSE FIX")} |
| Only lines that the key does not blame | {share(wrong, "other line")} |
| `int` throughout, mended | {share(ints, "fix")}, in {min(int_times):.1f} to {max(int_times):.1f} s |
| Median time to a fix | {statistics.median(times):.1f} s |
| Most memory, with compilers | {max(result.megabytes for result in results)} MB |""")


if __name__ == "__main__":
    main()
