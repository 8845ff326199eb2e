bool holds_no_cycle(const Table &table, const Values &values) {
    Forest forest;
    Int cols = table.cols;
    for (Int place : places_of(table, values)) {
        if (place >= cols && one_of(table.cells[place - cols], values)) forest.joins(place, place - cols);
        if (place % cols && one_of(table.cells[place - 1], values) && !forest.joins(place, place - 1)) return false;
    }
    return true;
}
