bool never_falls(const Table &table) { return std::is_sorted(table.cells.begin(), table.cells.end()); }

struct Rising {
    std::optional<Int> last;
    bool goes_on(Int value) {
        bool rises = !last || *last <= value;
        last = value;
        return rises;
    }
};
