class Arrows:
    """The directed edges so far."""

    def __init__(self):
        self.leaving, self.entering = {}, Counter()

    def add(self, start, end):
        self.leaving.setdefault(start, []).append(end)
        self.entering[end] += 1

    def are_acyclic(self):
        """Takes away each vertex that no edge enters. Only a cycle leaves any edge."""
        free = [vertex for vertex in self.leaving if not self.entering[vertex]]
        for vertex in free:
            for end in self.leaving.pop(vertex, []):
                self.entering[end] -= 1
                if not self.entering[end]:
                    free.append(end)
        return not self.leaving
