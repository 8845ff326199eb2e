bool coprime(const Values &values) {
    Int divisor = 0;
    for (Int value : values) {
        while (value != 0) std::swap(divisor %= value, value);
    }
    return absolute(divisor) == 1;
}
