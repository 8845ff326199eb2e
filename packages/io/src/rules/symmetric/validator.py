def symmetric(table):
    return table.rows == table.cols and transposed(table).cells == table.cells
