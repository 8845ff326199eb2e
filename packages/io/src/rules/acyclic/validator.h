// The directed edges so far.
struct Arrows {
    std::map<Int, Values> leaving;
    std::map<Int, Int> entering;
    void add(Int start, Int end) {
        leaving[start].push_back(end);
        entering[end]++;
    }
    // Takes away each vertex that no edge enters. Only a cycle leaves any edge.
    bool are_acyclic() {
        Values ready;
        for (auto &entry : leaving) if (!entering[entry.first]) ready.push_back(entry.first);
        while (!ready.empty()) {
            Int vertex = ready.back();
            ready.pop_back();
            for (Int end : leaving[vertex]) if (!--entering[end]) ready.push_back(end);
            leaving.erase(vertex);
        }
        return leaving.empty();
    }
};
