def distinct_rows(table):
    rows = (table.cells[row * table.cols : (row + 1) * table.cols] for row in range(table.rows))
    return len(set(map(tuple, rows))) == table.rows
