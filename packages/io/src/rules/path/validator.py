def path(table, starts, goals, floor):
    return reaches(table, places_of(table, starts), places_of(table, goals), goals + floor)
