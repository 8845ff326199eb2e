def connected(table, values):
    places = places_of(table, values)
    return reaches(table, places[:1], places, values)
