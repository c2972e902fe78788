#include <iostream>
#include <random>

int digit() {
    static std::mt19937 mt{std::random_device{}()};
    return std::uniform_int_distribution<int>{0, 9}(mt);
}

int main() {
    int points{0};
    for (int n{1}; n <= 5; ++n) {
        int a{digit()};
        int b{digit()};
        if (a < b) std::swap(a, b);
        std::cout << "Question " << n << " of 5 (score " << points << ")\n";
        std::cout << "What is " << a << " minus " << b << "? ";
        int given{};
        std::cin >> given;
        if (given == a - b) {
            ++points;
            std::cout << "Well done.\n";
        } else {
            std::cout << "Incorrect. Expected " << a - b << ".\n";
        }
    }
    std::cout << "Final mark: " << points * 20 << "%\n";
    std::cout << "Questions right: " << points << "/5\n";
}
