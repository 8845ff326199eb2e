// Which vertices are joined by the edges so far.
struct Forest {
    std::map<Int, Int> above;
    Int joined = 0;
    Int part_of(Int vertex) {
        for (auto up = above.find(vertex); up != above.end(); up = above.find(vertex)) {
            auto further = above.find(up->second);
            if (further != above.end()) up->second = further->second;
            vertex = up->second;
        }
        return vertex;
    }
    // False if the edge closes a cycle.
    bool joins(Int a, Int b) {
        a = part_of(a), b = part_of(b);
        if (a != b) above[a] = b, joined++;
        return a != b;
    }
};
