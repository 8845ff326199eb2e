def prime(number):
    """Miller and Rabin's test, which these bases make exact for 64 bits."""
    bases = 2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37
    if number <= 37:
        return number in bases
    halves = [number - 1]
    while halves[-1] % 2 == 0:
        halves.append(halves[-1] // 2)
    return all(
        pow(base, halves[-1], number) == 1
        or any(pow(base, half, number) == number - 1 for half in halves[1:])
        for base in bases
    )
