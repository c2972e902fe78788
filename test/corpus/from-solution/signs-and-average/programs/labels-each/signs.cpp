#include <iostream>

int main() {
    int pos = 0, neg = 0, sum = 0, n = 1;
    while (n != 0) {
        std::cout << "number please: ";
        std::cin >> n;
        if (n > 0) { pos++; std::cout << n << " is positive\n"; }
        else if (n < 0) { neg++; std::cout << n << " is negative\n"; }
        sum = sum + n;
    }
    if (pos + neg != 0) {
        double avg = sum;
        avg /= pos + neg;
        std::cout << "positives: " << pos << " | negatives: " << neg << " | total: " << sum << " | average: " << avg << "\n";
    } else {
        std::cout << "no numbers given\n";
    }
}
