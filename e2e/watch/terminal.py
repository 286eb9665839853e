"""A real terminal of 80 by 24 with `trihop test --watch` in it, and a student's hands."""

import contextlib
import os
import pty
import re
import select
import subprocess
import tempfile
import termios
import time
from collections.abc import Iterator
from pathlib import Path

import pyte

ROOT = Path(__file__).resolve().parents[2]
COLUMNS, ROWS = 80, 24
# Far longer than anything takes, even under Wine. It turns a hang into a failure.
PATIENCE = 200
WRONG = (ROOT / "examples/wrong.cpp").read_text(encoding="utf-8")
# As most students begin.
WRONG_WITH_HEADER = re.sub(r"(#include .*\n)+", "#include <bits/stdc++.h>\n", WRONG)


class Terminal:
    def __init__(self, command: list[str], folder: Path) -> None:
        self.source, self.scratch = folder / "sol.cpp", folder / "scratch"
        self.scratch.mkdir()
        self.is_wine = command[0].endswith("wine")
        self.screen = pyte.Screen(COLUMNS, ROWS)
        self.stream, self.received = pyte.ByteStream(self.screen), b""
        self.ours, self.theirs = pty.openpty()
        termios.tcsetwinsize(self.theirs, (ROWS, COLUMNS))
        self.settings = termios.tcgetattr(self.theirs)
        environment = os.environ | {"TERM": "xterm"}
        # Wine keeps its server's socket there, which must outlast this folder.
        environment |= {} if self.is_wine else {"TMPDIR": str(self.scratch)}
        streams = self.theirs
        self.process = subprocess.Popen(
            ["setsid", "--ctty", *command], cwd=folder, env=environment, stdin=streams, stdout=streams, stderr=streams
        )

    def save(self, text: str) -> None:
        self.source.write_text(text, encoding="utf-8")

    def press(self, keys: str) -> None:
        os.write(self.ours, keys.encode())

    def read(self, seconds: float) -> None:
        end = time.monotonic() + seconds
        while select.select([self.ours], [], [], max(0, end - time.monotonic()))[0]:
            self.received += (piece := os.read(self.ours, 1 << 16))
            self.stream.feed(piece)

    def text(self) -> str:
        return "\n".join(row.rstrip() for row in self.screen.display).rstrip()

    def wait_for(self, pattern: str) -> str:
        """The screen, once it matches. In the pattern, `.` also matches the end of a line."""
        end = time.monotonic() + PATIENCE
        while not re.search(pattern, self.text(), re.DOTALL):
            assert time.monotonic() < end and self.process.poll() is None, f"no /{pattern}/ in:\n{self.text()}"
            self.read(0.005)
        return self.text()

    def leave(self, keys: str) -> int:
        """The exit status, once it is sure that the terminal is as it was."""
        self.press(keys)
        end = time.monotonic() + PATIENCE
        while self.process.poll() is None:
            assert time.monotonic() < end, self.text()
            self.read(0.05)
        self.read(0.05)
        assert termios.tcgetattr(self.theirs) == self.settings
        # Wine's console takes escape codes for text, and passes on only parts of them.
        if not self.is_wine:
            assert not self.screen.cursor.hidden
            assert self.received.count(b"\x1b[?1049h") == self.received.count(b"\x1b[?1049l")
        return self.process.wait()


@contextlib.contextmanager
def watching(command: list[str]) -> Iterator[Terminal]:
    """The command runs in a new folder, where the student saves `sol.cpp`."""
    with tempfile.TemporaryDirectory() as folder:
        terminal = Terminal(command, Path(folder))
        try:
            yield terminal
        finally:
            terminal.process.terminate()
            terminal.process.wait()
