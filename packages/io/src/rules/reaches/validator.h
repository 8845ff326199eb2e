// Where the directed edges so far lead from each vertex.
struct Roads {
    std::map<Int, Values> leaving;
    void add(Int start, Int end) { leaving[start].push_back(end); }
    bool lead(Int start, Int goal) {
        Values reached = {start};
        for (size_t at = 0; at < reached.size(); at++) {
            for (Int end : leaving[reached[at]]) reached.push_back(end);
            leaving.erase(reached[at]);
        }
        return one_of(goal, reached);
    }
};
