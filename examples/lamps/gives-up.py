# WRONG on purpose: it says No to any two lamps in one row, even with a wall between them.
n, m = map(int, input().split())
hall = [list(input()) for _ in range(n)]


def is_lit(row, col):
    for down, right in (0, 1), (0, -1), (1, 0), (-1, 0):
        r, c = row + down, col + right
        while 0 <= r < n and 0 <= c < m and hall[r][c] != "#":
            if hall[r][c] == "*":
                return True
            r, c = r + down, c + right
    return False


cells = [(r, c) for r in range(n) for c in range(m)]
if any(hall[r][c] == "*" and (is_lit(r, c) or hall[r].count("*") > 1) for r, c in cells):
    print("No")
else:
    for r, c in cells:
        if hall[r][c] == "." and not is_lit(r, c):
            hall[r][c] = "*"
    print("Yes", *map("".join, hall), sep="\n")
