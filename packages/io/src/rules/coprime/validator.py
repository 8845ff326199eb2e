def coprime(values):
    divisor = 0
    for value in values:
        while value:
            divisor, value = value, divisor % value
    return abs(divisor) == 1
