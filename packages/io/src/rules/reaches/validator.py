class Roads(dict):
    """Where the directed edges so far lead from each vertex."""

    def add(self, start, end):
        self.setdefault(start, []).append(end)

    def lead(self, start, goal):
        reached = [start]
        for vertex in reached:
            reached += self.pop(vertex, [])
        return goal in reached
