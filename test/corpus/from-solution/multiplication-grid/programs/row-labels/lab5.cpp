#include <iomanip>
#include <iostream>

int main() {
    std::cout << "***** TIMES TABLES *****\n";
    int max;
    std::cout << "Highest factor? ";
    std::cin >> max;
    while (!(max > 0 && max <= 12)) {
        std::cout << "ERROR - out of range\nHighest factor? ";
        std::cin >> max;
    }
    int r = 1;
    while (r <= max) {
        std::cout << "Row " << std::setw(2) << r << ":";
        for (int c = 1; c <= max; ++c) std::cout << std::setw(5) << r * c;
        std::cout << std::endl;
        ++r;
    }
    std::cout << "Done.\n";
}
