#include <cstdlib>
#include <iostream>
#include <string>
#include <utility>

int readPositive(const std::string &prompt) {
    while (true) {
        int value;
        std::cout << prompt;
        if (!(std::cin >> value)) std::exit(1);
        if (value > 0) return value;
        std::cout << "The number must be positive.\n";
    }
}

int main() {
    int a = readPositive("First number: ");
    int b = readPositive("Second number: ");
    if (a < b) std::swap(a, b);

    int divisions = 0;
    while (b != 0) {
        int r = a % b;
        std::cout << a << " = " << b << " * " << a / b << " + " << r << "\n";
        a = b;
        b = r;
        divisions++;
    }
    std::cout << "GCD: " << a << "\n";
    std::cout << "Divisions: " << divisions << "\n";
    if (a == 1) std::cout << "The numbers are coprime.\n";
}
