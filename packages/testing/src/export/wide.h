// These replace their namesakes in helpers.h where a format's arithmetic may pass 63 bits.

using Int = __int128;

Int read_number(const std::string &name, Int least, Int most) {
    std::string word = next_word(), digits = word.substr(word[0] == '-');
    bool plain = digits.find_first_not_of("0123456789") == std::string::npos &&
                 !digits.empty() && digits.size() <= 20 && (digits[0] != '0' || word == "0");
    if (!plain || whole(word) < least || whole(word) > most) {
        fail("expected " + name + " within its bounds, found " + word.substr(0, 40));
    }
    return whole(word);
}

Int power(Int base, Int exponent) {
    require(exponent >= 0, "an exponent of at least 0");
    if (exponent == 0) return 1;
    Int root = power(base, exponent / 2);
    return times(times(root, root), exponent % 2 ? base : 1);
}
