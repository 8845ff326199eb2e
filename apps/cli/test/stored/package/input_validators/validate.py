#!/usr/bin/env python3
# An input validator, made by gridsmith from a format file. The format's rules are in main().
# It reads standard input, and exits 42 if that is legal, or 43 with the reason.
import re
import sys
from collections import Counter


def main():
    n = read_number("n", 1, 9)
    end_line()
    end_file()


class Reader:
    def __init__(self, text):
        *self.lines, self.unended = text.split(b"\n")
        self.line = 0  # How many lines have been started.
        self.words = None  # What is left of the line, last word first; None between lines.

    def start_line(self):
        self.line += 1
        if self.line > len(self.lines):
            fail("expected a line end" if self.unended else "expected more, found the end")
        text = self.lines[self.line - 1]
        self.words = text.split(b" ")[::-1] if text else []

    def take(self, count, name):
        if self.words is None:
            self.start_line()
        keep = 0 if count is None else len(self.words) - count
        if keep < 0:
            fail(f"expected {name}, found the end of the line")
        taken = self.words[keep:][::-1]
        del self.words[keep:]
        return taken

    def word(self, name):
        if self.words is None:
            self.start_line()
        return self.words.pop() if self.words else fail(f"expected {name}, found the end of the line")

    def next_line(self):
        return self.lines[self.line] if self.line < len(self.lines) else None


stdin = Reader(sys.stdin.buffer.read())


def fail(reason):
    print(f"line {stdin.line}: {reason}", file=sys.stderr)
    sys.exit(43)


def shown(word):
    return repr(word[:40])[1:] if word else "a stray space"


def require(condition, rule):
    if not condition:
        fail(f"expected {rule}")


class NoSuchCell(Exception):
    pass


def end_line():
    if stdin.words is None:
        stdin.start_line()
    if stdin.words:
        fail(f"expected the end of the line, found {shown(stdin.words[-1])}")
    stdin.words = None


def at_end():
    return stdin.next_line() is None


def end_file():
    require(stdin.lines, "at least one line")
    if stdin.unended or not at_end():
        stdin.line += 1
        fail("expected the end of the file")


NUMBER = re.compile(b"0|-?[1-9][0-9]{0,19}")


def to_number(word, name, least, most):
    if NUMBER.fullmatch(word):
        value = int(word)
        if least <= value <= most:
            return value
    fail(f"expected {name} from {least} to {most}, found {shown(word)}")


def read_number(name, least, most):
    return to_number(stdin.word(name), name, least, most)


def count(table, values):
    if table.tally is None:
        table.tally = Counter(table.cells)
    return sum(table.tally[value] for value in set(values))


try:
    main()
except NoSuchCell:
    fail("a rule names a cell that is not there")
except ZeroDivisionError:
    fail("a rule divides by 0")
sys.exit(42)
