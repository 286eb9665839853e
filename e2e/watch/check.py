#!/usr/bin/env python3
"""`trihop test --watch`, used through a terminal as a student would use it.

    e2e/watch/check.py TRIHOP
    e2e/watch/check.py .ci/wine TRIHOP.EXE
"""

import os
import sys
from pathlib import Path

from terminal import PATIENCE, WRONG, watching

TRIHOP = [str(Path(word).resolve()) for word in sys.argv[1:]]
# Wine starts processes slowly, so there are few tests.
OPTIONS = ["--subtask", "9:2:50", "--subtask", "1e9:2:50", "--count", "0", "--fix-time", "150"]
WATCH = [*TRIHOP, "test", "--watch", "sol.cpp", *OPTIONS]
RIGHT = WRONG.replace("lead + low", "lead + 2 * low")
UNSORTED = "    sort(goal.begin(), goal.end());\n"
SETTLED = "Save to test again"


def help_comes_a_piece_at_a_time_and_for_the_first_mistake_only() -> None:
    with watching([*WATCH, "--lang", "en"]) as terminal:
        terminal.wait_for("Waiting for it")
        terminal.save(WRONG.replace(UNSORTED, ""))
        assert "Line" not in terminal.wait_for(f"× The meeting point.*{SETTLED}.*Enter: show the right values")
        terminal.press("\r")
        assert "Line" not in terminal.wait_for("equally deep +2 5 7 +1 2 5.*Enter: show the line")
        terminal.press("\r")
        assert "2 * low" not in terminal.wait_for(r"Line 50 \|.*Enter: show the change")
        terminal.press("\r")
        assert "sort(" not in terminal.wait_for(r"\+ .*lead \+ 2 \* low.*see what is left")

        terminal.save(RIGHT.replace(UNSORTED, ""))
        terminal.wait_for(f"Newly passed: The meeting point.*× Unsorted input.*{SETTLED}.*show the right values")
        terminal.save(RIGHT.replace("return 0;\n}", "return 0\n}"))
        terminal.wait_for(f"Compile error.*{SETTLED}")
        terminal.save(RIGHT)
        terminal.wait_for(rf"Accepted.*Score: 100 of 100 \(was .*{SETTLED}")
        assert terminal.leave("q") == 0


def the_case_stays_among_debug_lines_in_chinese() -> None:
    with watching([*WATCH, "--lang", "zh"]) as terminal:
        terminal.save(WRONG)
        terminal.wait_for("2 5 7.*× ?找相遇点.*回车：看正确的中间结果")
        terminal.press("\r")
        debugging = 'cout << "lead=" << lead << endl; cerr << "depth=" << depth(goal) << endl; long long low'
        terminal.save(WRONG.replace("long long low", debugging))
        terminal.wait_for("第 2 次测试.*2 5 7.*× ?找相遇点.*你的程序输出了.*lead=0.*depth=2.*保存后自动重测")
        assert terminal.leave("ｑ") == 1


def a_save_cancels_a_run_that_hangs() -> None:
    with watching([*WATCH, "--lang", "en", "--time-limit", "600"]) as terminal:
        terminal.save("int main() { for (volatile int i = 0;; i = 0) {} }")
        terminal.read(3)
        terminal.source.unlink()
        terminal.wait_for("Waiting for it")
        # As Vim saves.
        terminal.source.with_suffix(".new").write_text(WRONG, encoding="utf-8")
        os.replace(terminal.source.with_suffix(".new"), terminal.source)
        terminal.wait_for(f"× The meeting point.*{SETTLED}")
        assert terminal.leave("\x03") == 1
        assert not list(terminal.scratch.iterdir())


def without_a_fix_the_lesson_is_offered() -> None:
    with watching([*TRIHOP, "test", "--watch", "sol.cpp", "--lang", "en", "--fix-time", "1"]) as terminal:
        terminal.save('#include <cstdio>\nint main() { int a; scanf("%d", &a); printf("YES\\n%d\\n", a); }')
        terminal.wait_for("Enter: show the right values")
        terminal.press("\r\r")
        terminal.wait_for("No fix was found.*trihop play --step")
        assert terminal.leave("\x1b") == 1


def closing_the_terminal_ends_it() -> None:
    with watching([*WATCH, "--lang", "en"]) as terminal:
        terminal.save(WRONG)
        terminal.wait_for(SETTLED)
        os.close(terminal.ours)
        terminal.process.wait(PATIENCE)


def a_class_is_refused() -> None:
    with watching([*TRIHOP, "test", "--watch", ".", "--lang", "en"]) as terminal:
        assert terminal.leave("") == 2
        terminal.wait_for("cannot take a class")


def a_dropped_source_is_watched() -> None:
    with watching([TRIHOP[0], str(Path(TRIHOP[1]).with_name("test.bat")), "sol.cpp"]) as terminal:
        terminal.save(WRONG)
        terminal.wait_for("× The meeting point.*Enter: show")
        assert terminal.leave("q") == 1


checks = [
    the_case_stays_among_debug_lines_in_chinese,
    a_save_cancels_a_run_that_hangs,
    without_a_fix_the_lesson_is_offered,
    a_class_is_refused,
]
if len(TRIHOP) > 1:
    # Colours would upset Wine's console. A search for two mistakes would take minutes there.
    os.environ["NO_COLOR"] = "1"
    checks += [a_dropped_source_is_watched]
else:
    checks += [help_comes_a_piece_at_a_time_and_for_the_first_mistake_only, closing_the_terminal_ends_it]
for check in checks:
    check()
    print("ok", check.__name__.replace("_", " "), flush=True)
