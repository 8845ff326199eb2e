bool distinct_rows(const Table &table) {
    Seen seen;
    for (Int row = 1; row <= table.rows; row++) {
        if (!seen.is_new(window(table, row, row, 1, table.cols).cells)) return false;
    }
    return true;
}
