bool connected(const Table &table, const Values &values) {
    Values places = places_of(table, values);
    return places.empty() || reaches(table, {places[0]}, places, values);
}
