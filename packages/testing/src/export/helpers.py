# What any Python validator may call. It gets only the definitions that it names.
# Two empty lines part them, here and in each rule's validator.py.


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


def chosen_group(subtasks):
    group = dict(zip(sys.argv, sys.argv[1:])).get("--group", "")
    return group if group in ["", *subtasks] else fail(f"there is no subtask {group}")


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


def next_line_is(text):
    return stdin.next_line() == text


def next_word_is(word):
    return (stdin.next_line() or b"").partition(b" ")[0] == word


def next_line_length():
    return len(stdin.next_line() or b"")


def next_line_words():
    return len((stdin.next_line() or b"").split())


def skip_gap():
    """An empty line ends a grid, unless the file does."""
    if stdin.next_line() == b"" and stdin.line + 1 < len(stdin.lines):
        end_line()


def read_word(word):
    found = stdin.word(shown(word))
    if found != word:
        fail(f"expected {shown(word)}, found {shown(found)}")


def size(count):
    require(count is None or count >= 0, "a size of at least 0")
    return count


class Table:
    """Cells in reading order. An array or a string is one row, and a symbol is its code."""

    def __init__(self, rows, cols, cells):
        self.rows, self.cols, self.cells = rows, cols, cells
        self.tally = self.total = self.sums = self.lines = None


NUMBER = re.compile(b"0|-?[1-9][0-9]{0,19}")


def to_number(word, name, least, most):
    if NUMBER.fullmatch(word):
        value = int(word)
        if least <= value <= most:
            return value
    fail(f"expected {name} from {least} to {most}, found {shown(word)}")


def read_number(name, least, most):
    return to_number(stdin.word(name), name, least, most)


def read_numbers(name, length, least, most):
    cells = [to_number(word, name, least, most) for word in stdin.take(size(length), name)]
    return Table(1, len(cells), cells)


def to_decimal(word, name, least, most, decimals):
    """The number without its point, as are its bounds and all that the rules say of it."""
    if re.fullmatch(rb"(?!-[0.]*$)-?(0|[1-9][0-9]{0,19})\.[0-9]{%d}" % decimals, word):
        value = int(word.replace(b".", b""))
        if least <= value <= most:
            return value
    fail(f"expected {name} within its bounds, with {decimals} decimals, found {shown(word)}")


def read_decimal(name, least, most, decimals):
    return to_decimal(stdin.word(name), name, least, most, decimals)


def read_decimals(name, length, least, most, decimals):
    cells = [to_decimal(word, name, least, most, decimals) for word in stdin.take(size(length), name)]
    return Table(1, len(cells), cells)


def to_symbols(word, name, length, symbols):
    if not word or word.translate(None, symbols):
        fail(f"expected {name} of {shown(symbols)}, found {shown(word.lstrip(symbols))}")
    if length is not None and len(word) != length:
        fail(f"expected a length of {length} for {name}, found {len(word)}")
    return word


def read_symbol(name, symbols):
    return to_symbols(stdin.word(name), name, 1, symbols)[0]


def read_string(name, length, symbols):
    stdin.take(0, name)
    if size(length) == 0 or length is None and not stdin.words:
        return Table(1, 0, b"")
    cells = to_symbols(stdin.word(name), name, length, symbols)
    return Table(1, len(cells), cells)


def read_spaced_string(name, length, symbols):
    cells = [to_symbols(word, name, 1, symbols)[0] for word in stdin.take(size(length), name)]
    return Table(1, len(cells), cells)


def read_rows(rows, cols, read_row):
    """Rows of no given number run to an empty line or the end, and the first gives the width."""
    size(rows)
    table = Table(0, size(cols), [])
    while stdin.next_line() if rows is None else table.rows < rows:
        row = read_row(table.cols)
        end_line()
        table.rows, table.cols = table.rows + 1, row.cols
        table.cells += row.cells
    table.cols = table.cols or 0
    return table


def read_matrix(name, rows, cols, least, most):
    return read_rows(rows, cols, lambda length: read_numbers(name, length, least, most))


def read_decimal_matrix(name, rows, cols, least, most, decimals):
    return read_rows(rows, cols, lambda length: read_decimals(name, length, least, most, decimals))


def read_grid(name, rows, cols, symbols):
    return read_rows(rows, cols, lambda length: read_string(name, length, symbols))


def read_spaced_grid(name, rows, cols, symbols):
    return read_rows(rows, cols, lambda length: read_spaced_string(name, length, symbols))


def power(base, exponent):
    require(exponent >= 0, "an exponent of at least 0")
    require(abs(base) < 2 or exponent <= 512 and abs(base) ** exponent <= 2**512, "a power up to 2^512")
    return base**exponent


def no_turns():
    return Table(1, 0, [])


def add_turn(table, value):
    table.cells.append(value)
    table.cols += 1


def cell(table, row, col):
    if not (1 <= row <= table.rows and 1 <= col <= table.cols):
        raise NoSuchCell
    return table.cells[(row - 1) * table.cols + col - 1]


def window(table, top, bottom, left, right):
    for first, last, side in (top, bottom, table.rows), (left, right, table.cols):
        if first <= last and (first < 1 or last > side):
            raise NoSuchCell
    rows, cols = range(top - 1, bottom), range(left - 1, right)
    return Table(len(rows), len(cols), [table.cells[r * table.cols + c] for r in rows for c in cols])


def line_of(table, axis, at):
    """A row, or along axis 1 a column. It is kept with its counts, as each cell of it may ask."""
    table.lines = table.lines or {}
    if (axis, at) not in table.lines:
        ends = (1, table.rows, at, at) if axis else (at, at, 1, table.cols)
        table.lines[axis, at] = window(table, *ends)
    return table.lines[axis, at]


def border(table):
    cells = []
    for row in range(table.rows):
        step = max(1, table.cols - 1) if 0 < row < table.rows - 1 else 1
        cells += table.cells[row * table.cols : (row + 1) * table.cols : step]
    return Table(1, len(cells), cells)


def diagonal(table):
    cells = table.cells[:: table.cols + 1][: min(table.rows, table.cols)]
    return Table(1, len(cells), cells)


def count(table, values):
    if table.tally is None:
        table.tally = Counter(table.cells)
    return sum(table.tally[value] for value in set(values))


def total(table):
    if table.total is None:
        table.total = sum(table.cells)
    return table.total


def tally_along(table, first, last, values=()):
    """The total of a stretch of an array, or how many of these values it holds."""
    if first > last:
        return 0
    if first < 1 or last > table.cols:
        raise NoSuchCell
    table.sums = table.sums or {}
    sums = table.sums.setdefault(tuple(values), [0])
    for value in table.cells[len(sums) - 1 : last]:
        sums.append(sums[-1] + (value in values if values else value))
    return sums[last] - sums[first - 1]


def one_of(value, values):
    return value in values


def transposed(table):
    cells = [value for col in range(table.cols) for value in table.cells[col :: table.cols]]
    return Table(table.cols, table.rows, cells)


class Seen(set):
    def is_new(self, values):
        before = len(self)
        self.add(tuple(values))
        return len(self) > before


def places_of(table, values):
    return [place for place, value in enumerate(table.cells) if value in values]


def reaches(table, starts, goals, floor):
    """Whether every goal is reached by sides from a start, over cells that hold one of floor."""
    cols, cells = table.cols, table.cells
    unreached = [value in floor for value in cells] + [False] * cols
    for place in starts:
        unreached[place] = False
    stack = list(starts)
    while stack:
        place = stack.pop()
        col = place % cols
        # A step off the top or the bottom lands in the spare row, and one off a side stays put.
        for other in place - cols, place + cols, place - (col > 0), place + (col < cols - 1):
            if unreached[other]:
                unreached[other] = False
                stack.append(other)
    return not any(unreached[place] for place in goals)
