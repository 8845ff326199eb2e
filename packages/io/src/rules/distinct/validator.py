def distinct(tables):
    entries = list(zip(*(table.cells for table in tables)))
    return len(set(entries)) == len(entries)
