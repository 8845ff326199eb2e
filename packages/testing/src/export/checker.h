// What a testlib checker has beyond helpers.h, whose namesakes these replace. Every checker gets the first.

// Reads word by word. A line's end counts only where the text has to give a size.
struct Reader {
    std::string name, text;
    size_t at = 0;
    Reader() = default;
    // Leaves one space between words, and none at either end of a line.
    Reader(const char *name, InStream &stream) : name(name) {
        for (bool gap = false; !stream.eof();) {
            char next = stream.readChar();
            bool is_space = next == ' ' || next == '\t' || next == '\r';
            if (gap && !is_space && next != '\n' && !text.empty() && text.back() != '\n') text += ' ';
            if (!(gap = is_space)) text += next;
        }
        if (text.rfind("\xef\xbb\xbf", 0) == 0) at = 3;
        text += '\n';
    }
    bool has_word() {
        at = std::min(text.find_first_not_of(" \n", at), text.size());
        return at < text.size();
    }
    std::string up_to(const char *ends) { return text.substr(at, text.find_first_of(ends, at) - at); }
    bool any_case() { return ANY_CASE || name == "input"; }
    bool is(const std::string &found, const std::string &word) {
        return found == word || (any_case() && lowerCase(found) == lowerCase(word));
    }
};
// The input is read twice: beside the answer, and then beside the output.
Reader given, printed, *now;
Case kept;
std::vector<Case> answers;
bool is_empty, is_compared;
size_t compared;
int parting = 0;  // The case in which the output took a branch of its own.

void fail(const std::string &reason, TResult result = _pe) {
    int line = std::count(now->text.begin(), now->text.begin() + std::min(now->at, now->text.size() - 1), '\n') + 1;
    finish(now->name == "output" ? result : _fail, "near line " + std::to_string(line) + " of the " + now->name + ": " + reason);
}

void require(bool condition, const char *rule) {
    if (!condition) fail(std::string("expected ") + rule, _wa);
}

std::string next_word() {
    if (!now->has_word()) fail("expected more, found the end");
    std::string word = now->up_to(" \n");
    now->at += word.size();
    return word;
}

void end_line() {
    if (now->at < now->text.size()) now->at += now->text[now->at] == '\n' || now->text[now->at] == ' ';
}

bool at_end() { return !now->has_word(); }

void end_file() {
    now = &printed;
    if (now->has_word()) fail("expected the end");
}

bool at_line_end() { return now->at == now->text.size() || now->text[now->at] == '\n'; }

std::string next_line() { return now->up_to("\n"); }

bool next_line_is(const std::string &text) {
    return now->has_word() && now->is(now->text.substr(now->at, text.size() + 1), text + "\n");
}

bool next_word_is(const std::string &word) { return now->has_word() && now->is(now->up_to(" \n"), word); }

void skip_gap() { now->has_word(); }

void read_word(std::string word) {
    size_t label = now == &printed ? word.find("{case}") : std::string::npos;
    if (label != std::string::npos) word.replace(label, 6, std::to_string(case_number));
    if (!now->is(next_word(), word)) fail("expected " + word);
}

Table read_string(const std::string &name, Size length, const std::string &symbols) {
    Table row;
    if (length ? size(*length) == 0 : at_line_end()) return row;
    for (unsigned char symbol : next_word()) {
        if (symbols.find(symbol) == std::string::npos && now->any_case() && std::isalpha(symbol)) symbol ^= 'a' ^ 'A';
        if (symbols.find(symbol) == std::string::npos) fail("expected " + name + " to hold only " + symbols);
        row.cells.push_back(symbol);
    }
    row.cols = row.cells.size();
    if (length && row.cols != *length) fail("expected another length for " + name);
    return row;
}

// The number without its point. It may have fewer digits after that, or more if they are zeros.
Int read_decimal(const std::string &name, Int least, Int most, size_t decimals) {
    std::string word = next_word(), digits = word.substr(word[0] == '-');
    size_t point = std::min(digits.find('.'), digits.size());
    digits.erase(point, 1);
    bool plain = !digits.empty() && point <= 20 && digits.find_first_not_of("0123456789") == std::string::npos &&
                 digits.find_first_not_of('0', point + decimals) == std::string::npos;
    digits.resize(point + decimals, '0');
    Int value = plain ? whole(digits) * (word[0] == '-' ? -1 : 1) : 0;
    if (!plain || value < least || value > most) {
        fail("expected " + name + " within its bounds, with " + std::to_string(decimals) + " decimals, found " + word.substr(0, 40));
    }
    return value;
}

// For each case of the answer, the values that an output has to share.
std::vector<Values> &shared() {
    static std::vector<Values> values;
    return values;
}

void start_answer() {
    now = &printed;
    case_number++;
    is_empty = false, compared = 0;
    is_compared = printed.name == "output" && !shared().empty();
    if (printed.name == "answer") shared().emplace_back();
}

bool as_in_answer(Int value) {
    if (printed.name == "answer") shared().back().push_back(value);
    if (!is_compared) return true;
    const Values &wanted = shared()[case_number - 1];
    return compared < wanted.size() && wanted[compared++] == value;
}

void take_branch(Int number, bool is_construction) {
    if (as_in_answer(number)) return;
    require(is_construction, "the branch that the answer takes");
    is_compared = false;
    if (!parting) parting = case_number;
}

void nothing_to_check() { is_empty = true; }

void end_answer(const Case &kept) {
    require(!is_compared || compared == shared()[case_number - 1].size(), "as many values as the answer has");
    if (printed.name == "answer") answers.push_back(kept);
    else if (!is_empty) check_case(kept, answers.empty() ? Case() : answers[case_number - 1]);
    now = &given;
}

Number as_number(Int value) {
    if (Number(value) != value) fail("expected a number that a long long can hold");
    return value;
}

char as_symbol(Int value) { return value; }

std::vector<Number> as_list(const Table &table) {
    std::vector<Number> list;
    for (Int value : table.cells) list.push_back(as_number(value));
    return list;
}

std::string as_text(const Table &table) { return std::string(table.cells.begin(), table.cells.end()); }

template <class Row> std::vector<Row> rows_of(const Table &table, const Row &cells) {
    std::vector<Row> rows;
    for (Int row = 0; row < table.rows; row++) {
        auto start = cells.begin() + size_t(row * table.cols);
        rows.emplace_back(start, start + size_t(table.cols));
    }
    return rows;
}

auto as_rows(const Table &table) { return rows_of(table, as_list(table)); }

auto as_text_rows(const Table &table) { return rows_of(table, as_text(table)); }

void judge(void (*read_cases)()) {
    Reader input("input", inf), answer("answer", ans), output("output", ouf);
    for (Reader *text : {&answer, &output}) {
        if (text == &answer && !NEEDS_ANSWER && !Reader(answer).has_word()) continue;
        given = input, printed = *text, now = &given, case_number = 0;
        try {
            read_cases();
        } catch (NoSuchCell) {
            fail("a rule names a cell that is not there", _wa);
        }
    }
    case_number = parting;
    if (parting) finish(_fail, "the output is right on another branch, so the answer may be the wrong one");
    finish(_ok, "the output meets the rules");
}
