bool distinct(std::initializer_list<Table> tables) {
    Seen seen;
    for (size_t place = 0;; place++) {
        Values entry;
        for (const Table &table : tables) {
            if (place == table.cells.size()) return true;
            entry.push_back(table.cells[place]);
        }
        if (!seen.is_new(entry)) return false;
    }
}
