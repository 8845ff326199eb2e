def holds_no_cycle(table, values):
    forest, cols, cells = Forest(), table.cols, table.cells
    for place in places_of(table, values):
        if place >= cols and cells[place - cols] in values:
            forest.joins(place, place - cols)
        if place % cols and cells[place - 1] in values and not forest.joins(place, place - 1):
            return False
    return True
