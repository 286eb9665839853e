"""Making a fix as a student would, from the words of the report alone."""

import re

# A line of the program, with its number in the student's file unless it was added.
Line = tuple[int | None, str]


def follow(report: str, text: str) -> str:
    newline = "\r\n" if "\r\n" in text else "\n"
    fix = report.partition("A fix that passes")[2]
    spared = "".join(f"{re.escape(phrase)}|" for phrase in re.findall(r"but leave `(.*)` as it is", fix))
    words = dict(re.findall(r"Change every whole word `(.*)` to `(.*)`", fix))
    if words:
        longest_first = "|".join(sorted(words, key=len, reverse=True))
        text = re.sub(rf"{spared}\b(?:{longest_first})\b", lambda it: words.get(it[0], it[0]), text, flags=re.ASCII)
    for old, new in re.findall(r"In the format strings, change every `(.*)` to `(.*)`", fix):
        parts = re.split(r'("(?:\\.|[^"\\\n])*")', text)
        text = "".join(part.replace(old, new) if index % 2 else part for index, part in enumerate(parts))
    lines: list[Line] = list(enumerate(text.split(newline), 1))
    for hunk in re.findall(r"(?m)(?:^  [ \d]{4} [-+|] .*\n)+", fix):
        apply(hunk.splitlines(), lines)
    return newline.join(line for _, line in lines)


def apply(rows: list[str], lines: list[Line]) -> None:
    old = [row for row in rows if row[7] != "+"]
    offset, number = next((offset, int(row[:6])) for offset, row in enumerate(old) if row[:6].strip())
    at = [own for own, _ in lines].index(number) - offset
    freed: list[int | None] = []
    for row in rows:
        if row[7] == "|":
            at, freed = at + 1, []
        elif row[7] == "-":
            freed.append(lines.pop(at)[0])
        else:
            lines.insert(at, (freed.pop(0) if freed else None, row[9:]))
            at += 1
