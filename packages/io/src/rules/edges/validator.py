class Forest:
    """Which vertices are joined by the edges so far."""

    def __init__(self):
        self.above, self.joined = {}, 0

    def part_of(self, vertex):
        above = self.above
        while vertex in above:
            above[vertex] = above.get(above[vertex], above[vertex])
            vertex = above[vertex]
        return vertex

    def joins(self, a, b):
        """False if the edge closes a cycle."""
        a, b = self.part_of(a), self.part_of(b)
        if a != b:
            self.above[a] = b
            self.joined += 1
        return a != b
