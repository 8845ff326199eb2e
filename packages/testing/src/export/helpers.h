// What any testlib validator may call. It gets only the definitions that it names, in this order.
// An empty line parts them, here and in each rule's validator.h.

using Int = long long;

using Values = std::vector<Int>;

// Without a value, as long as the text makes it.
using Size = std::optional<Int>;

struct NoSuchCell {};

// Cells in reading order. An array or a string is one row, and a symbol is its code.
struct Table {
    Int rows = 1, cols = 0;
    Values cells;
    mutable std::map<Int, Int> tally;
    mutable std::optional<Int> sum;
    mutable std::map<Values, Values> sums;
    mutable std::vector<Table> lines[2];
};

int lines_started = 0;

bool inside_line = false;

void fail(const std::string &reason) {
    quitf(_fail, "line %d: %s", lines_started, reason.c_str());
}

std::string chosen_group(const std::set<std::string> &subtasks) {
    std::string group = ::validator.group();
    if (!group.empty() && !subtasks.count(group)) fail("there is no subtask " + group);
    return group;
}

void require(bool condition, const char *rule) {
    if (!condition) fail(std::string("expected ") + rule);
}

void within_128_bits(bool overflows) {
    if (overflows) fail("cannot judge this input: a rule's arithmetic passes 2^127");
}

Int plus(Int a, Int b) {
    within_128_bits(__builtin_add_overflow(a, b, &a));
    return a;
}

Int minus(Int a, Int b) {
    within_128_bits(__builtin_sub_overflow(a, b, &a));
    return a;
}

Int times(Int a, Int b) {
    within_128_bits(__builtin_mul_overflow(a, b, &a));
    return a;
}

Int whole(const std::string &text) {
    Int value = 0, sign = text[0] == '-' ? -1 : 1;
    for (char digit : text.substr(sign < 0)) value = plus(times(value, 10), sign * (digit - '0'));
    return value;
}

void start_word() {
    if (inside_line) inf.readSpace();
    else lines_started++;
    inside_line = true;
}

std::string next_word() {
    start_word();
    return inf.readToken();
}

void end_line() {
    if (!inside_line) lines_started++;
    inf.readEoln();
    inside_line = false;
}

bool at_end() { return inf.eof(); }

void end_file() {
    require(lines_started > 0, "at least one line");
    inf.readEof();
}

bool at_line_end() { return at_end() || inf.curChar() == '\n' || inf.curChar() == '\r'; }

void put_back(std::string text) {
    // Once testlib has met the end of the file, it overlooks what is put back.
    clearerr(stdin);
    for (; !text.empty(); text.pop_back()) inf.unreadChar(text.back());
}

std::string next_line() {
    std::string text;
    while (!at_line_end()) text += inf.readChar();
    put_back(text);
    return text;
}

bool next_line_is(const std::string &text) { return next_line() == text; }

bool next_word_is(const std::string &word) { return (next_line() + " ").rfind(word + " ", 0) == 0; }

Int next_line_length() { return next_line().size(); }

Int next_line_words() {
    std::string text = next_line();
    return std::count(text.begin(), text.end(), ' ') + !text.empty();
}

// An empty line ends a grid, unless the file does.
void skip_gap() {
    if (at_end() || !at_line_end()) return;
    std::string gap = inf.curChar() == '\r' ? "\r\n" : "\n";
    inf.readEoln();
    if (at_end()) put_back(gap);
    else lines_started++;
}

void read_word(const std::string &word) {
    if (next_word() != word) fail("expected " + word);
}

Int size(Int count) {
    require(count >= 0, "a size of at least 0");
    return count;
}

Int read_number(const std::string &name, Int least, Int most) {
    start_word();
    return inf.readLong(least, most, name);
}

template <class Read> Table read_cells(Size length, Read read_cell) {
    Table row;
    for (; length ? row.cols < size(*length) : !at_line_end(); row.cols++) {
        row.cells.push_back(read_cell());
    }
    return row;
}

Table read_numbers(const std::string &name, Size length, Int least, Int most) {
    return read_cells(length, [&] { return read_number(name, least, most); });
}

// The number without its point, as are its bounds and all that the rules say of it.
Int read_decimal(const std::string &name, Int least, Int most, size_t decimals) {
    std::string word = next_word(), digits = word.substr(word[0] == '-');
    size_t point = digits.find('.');
    bool plain = point > 0 && point <= 20 && digits.size() == point + 1 + decimals && (digits[0] != '0' || point == 1);
    plain = plain && digits.erase(point, 1).find_first_not_of("0123456789") == std::string::npos;
    Int value = plain ? whole(digits) * (word[0] == '-' ? -1 : 1) : 0;
    if (!plain || (value == 0 && word[0] == '-') || value < least || value > most) {
        fail("expected " + name + " within its bounds, with " + std::to_string(decimals) + " decimals, found " + word.substr(0, 40));
    }
    return value;
}

Table read_decimals(const std::string &name, Size length, Int least, Int most, size_t decimals) {
    return read_cells(length, [&] { return read_decimal(name, least, most, decimals); });
}

Values codes(const std::string &text) { return Values(text.begin(), text.end()); }

Table read_string(const std::string &name, Size length, const std::string &symbols) {
    Table row;
    if (length ? size(*length) == 0 : at_line_end()) return row;
    std::string word = next_word();
    if (word.find_first_not_of(symbols) != std::string::npos) {
        fail("expected " + name + " to hold only " + symbols);
    }
    row.cells = codes(word);
    row.cols = word.size();
    if (length && row.cols != *length) fail("expected another length for " + name);
    return row;
}

Int read_symbol(const std::string &name, const std::string &symbols) {
    return read_string(name, 1, symbols).cells[0];
}

Table read_spaced_string(const std::string &name, Size length, const std::string &symbols) {
    return read_cells(length, [&] { return read_symbol(name, symbols); });
}

// Rows of no given number run to an empty line or the end, and the first gives the width.
template <class Read> Table read_rows(Size rows, Size cols, Read read_row) {
    Table table;
    for (table.rows = 0; rows ? table.rows < size(*rows) : !at_line_end(); table.rows++) {
        Table row = read_row(cols);
        end_line();
        cols = row.cols;
        table.cells.insert(table.cells.end(), row.cells.begin(), row.cells.end());
    }
    table.cols = size(cols.value_or(0));
    return table;
}

Table read_matrix(const std::string &name, Size rows, Size cols, Int least, Int most) {
    return read_rows(rows, cols, [&](Size length) { return read_numbers(name, length, least, most); });
}

Table read_decimal_matrix(const std::string &name, Size rows, Size cols, Int least, Int most, size_t decimals) {
    return read_rows(rows, cols, [&](Size length) { return read_decimals(name, length, least, most, decimals); });
}

Table read_grid(const std::string &name, Size rows, Size cols, const std::string &symbols) {
    return read_rows(rows, cols, [&](Size length) { return read_string(name, length, symbols); });
}

Table read_spaced_grid(const std::string &name, Size rows, Size cols, const std::string &symbols) {
    return read_rows(rows, cols, [&](Size length) { return read_spaced_string(name, length, symbols); });
}

Int absolute(Int a) { return a < 0 ? -a : a; }

// Has the sign of b.
Int modulo(Int a, Int b) {
    if (b == 0) fail("a rule divides by 0");
    return a % b != 0 && (a < 0) != (b < 0) ? a % b + b : a % b;
}

// Rounds down.
Int divide(Int a, Int b) { return (a - modulo(a, b)) / b; }

Int power(Int base, Int exponent) {
    require(exponent >= 0, "an exponent of at least 0");
    if (exponent == 0) return 1;
    Int root = power(base, exponent / 2);
    return root * root * (exponent % 2 ? base : 1);
}

Table no_turns() {
    return Table();
}

void add_turn(Table &table, Int value) {
    table.cells.push_back(value);
    table.cols++;
}

Int cell(const Table &table, Int row, Int col) {
    if (row < 1 || row > table.rows || col < 1 || col > table.cols) throw NoSuchCell();
    return table.cells[(row - 1) * table.cols + col - 1];
}

Table window(const Table &table, Int top, Int bottom, Int left, Int right) {
    if (top <= bottom && (top < 1 || bottom > table.rows)) throw NoSuchCell();
    if (left <= right && (left < 1 || right > table.cols)) throw NoSuchCell();
    Table part;
    for (Int row = top; row <= bottom; row++) {
        for (Int col = left; col <= right; col++) part.cells.push_back(cell(table, row, col));
    }
    return part;
}

// A row, or along axis 1 a column. It is kept with its counts, as each cell of it may ask.
const Table &line_of(const Table &table, int axis, Int at) {
    if (at < 1 || at > (axis ? table.cols : table.rows)) throw NoSuchCell();
    std::vector<Table> &lines = table.lines[axis];
    lines.resize(axis ? table.cols : table.rows);
    if (lines[at - 1].cells.empty()) {
        lines[at - 1] = axis ? window(table, 1, table.rows, at, at) : window(table, at, at, 1, table.cols);
    }
    return lines[at - 1];
}

Table border(const Table &table) {
    Table part;
    for (Int row = 1; row <= table.rows; row++) {
        Int step = row > 1 && row < table.rows && table.cols > 1 ? table.cols - 1 : 1;
        for (Int col = 1; col <= table.cols; col += step) part.cells.push_back(cell(table, row, col));
    }
    return part;
}

Table diagonal(const Table &table) {
    Table part;
    for (Int at = 1; at <= table.rows && at <= table.cols; at++) part.cells.push_back(cell(table, at, at));
    return part;
}

Int count(const Table &table, const Values &values) {
    if (table.tally.empty()) for (Int value : table.cells) table.tally[value]++;
    Int found = 0;
    for (Int value : std::set<Int>(values.begin(), values.end())) found += table.tally[value];
    return found;
}

Int total(const Table &table) {
    if (!table.sum) {
        table.sum = 0;
        for (Int value : table.cells) *table.sum += value;
    }
    return *table.sum;
}

bool one_of(Int value, const Values &values) {
    return std::find(values.begin(), values.end(), value) != values.end();
}

// The total of a stretch of an array, or how many of these values it holds.
Int tally_along(const Table &table, Int first, Int last, const Values &values = {}) {
    if (first > last) return 0;
    if (first < 1 || last > table.cols) throw NoSuchCell();
    Values &sums = table.sums.try_emplace(values, 1, 0).first->second;
    for (Int at = sums.size() - 1; at < last; at++) {
        Int value = table.cells[at];
        sums.push_back(sums.back() + (values.empty() ? value : one_of(value, values)));
    }
    return sums[last] - sums[first - 1];
}

Table transposed(const Table &table) {
    Table turned;
    turned.rows = table.cols, turned.cols = table.rows;
    for (Int col = 1; col <= table.cols; col++) {
        for (Int row = 1; row <= table.rows; row++) turned.cells.push_back(cell(table, row, col));
    }
    return turned;
}

struct Seen {
    std::set<Values> entries;
    bool is_new(const Values &values) { return entries.insert(values).second; }
};

Values places_of(const Table &table, const Values &values) {
    Values places;
    for (size_t place = 0; place < table.cells.size(); place++) {
        if (one_of(table.cells[place], values)) places.push_back(place);
    }
    return places;
}

// Whether every goal is reached by sides from a start, over cells that hold one of floor.
bool reaches(const Table &table, Values stack, const Values &goals, const Values &floor) {
    Int cols = table.cols, end = table.cells.size();
    std::vector<bool> reached(end);
    for (Int place : stack) reached[place] = true;
    while (!stack.empty()) {
        Int place = stack.back(), col = place % cols;
        stack.pop_back();
        for (Int other : {place - cols, place + cols, place - (col > 0), place + (col < cols - 1)}) {
            if (other < 0 || other >= end || reached[other] || !one_of(table.cells[other], floor)) continue;
            reached[other] = true;
            stack.push_back(other);
        }
    }
    return std::all_of(goals.begin(), goals.end(), [&](Int place) -> bool { return reached[place]; });
}
