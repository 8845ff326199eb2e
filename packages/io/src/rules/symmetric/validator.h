bool symmetric(const Table &table) {
    return table.rows == table.cols && transposed(table).cells == table.cells;
}
