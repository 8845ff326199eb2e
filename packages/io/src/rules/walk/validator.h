bool walk(const Table &table, const Values &starts, const Values &goals, const Values &floor, const Table &steps) {
    Values places = places_of(table, starts);
    if (places.empty()) return false;
    Int row = places[0] / table.cols + 1, col = places[0] % table.cols + 1;
    for (Int letter : steps.cells) {
        row += (letter == 'D') - (letter == 'U');
        col += (letter == 'R') - (letter == 'L');
        if (row < 1 || row > table.rows || col < 1 || col > table.cols) return false;
        if (!one_of(cell(table, row, col), floor)) return false;
    }
    return one_of(cell(table, row, col), goals);
}
