def walk(table, starts, goals, floor, steps):
    places = places_of(table, starts)
    if not places:
        return False
    row, col = divmod(places[0], table.cols)
    for letter in map(chr, steps.cells):
        row += (letter == "D") - (letter == "U")
        col += (letter == "R") - (letter == "L")
        if not (0 <= row < table.rows and 0 <= col < table.cols and cell(table, row + 1, col + 1) in floor):
            return False
    return cell(table, row + 1, col + 1) in goals
