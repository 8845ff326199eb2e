// Miller and Rabin's test, which these bases make exact for 64 bits.
bool prime(Int number) {
    Values bases = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37};
    if (number <= 37) return one_of(number, bases);
    auto product = [&](Int a, Int b) {
        Int result = 0;
        for (; b > 0; b /= 2, a = (a + a) % number) result = (result + b % 2 * a) % number;
        return result;
    };
    auto raised = [&](Int a, Int exponent) {
        Int result = 1;
        for (; exponent > 0; exponent /= 2, a = product(a, a)) {
            if (exponent % 2) result = product(result, a);
        }
        return result;
    };
    return std::all_of(bases.begin(), bases.end(), [&](Int base) {
        Int exponent = number - 1;
        while (exponent % 2 == 0) {
            exponent /= 2;
            if (raised(base, exponent) == number - 1) return true;
        }
        return raised(base, exponent) == 1;
    });
}
