bool equals_table(const Table &table, Int rows, Int cols, const Values &cells) {
    return table.rows == rows && table.cols == cols && table.cells == cells;
}
