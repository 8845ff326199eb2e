def equals_table(table, rows, cols, cells):
    return (table.rows, table.cols) == (rows, cols) and list(table.cells) == list(cells)
