bool path(const Table &table, const Values &starts, const Values &goals, Values floor) {
    floor.insert(floor.end(), goals.begin(), goals.end());
    return reaches(table, places_of(table, starts), places_of(table, goals), floor);
}
