def never_falls(table):
    return all(a <= b for a, b in zip(table.cells, table.cells[1:]))


class Rising:
    last = None

    def goes_on(self, value):
        before, self.last = self.last, value
        return before is None or before <= value
