#include <iostream>

int main() {
    char letter;
    std::cout << "Enter a letter: ";
    std::cin >> letter;
    const int gap = 'a' - 'A';
    char other = letter >= 'a' ? letter - gap : letter + gap;
    std::cout << "The code of '" << letter << "' is " << int(letter) << "\n";
    std::cout << "In the other case it is '" << other << "'\n";
    std::cout << "The code of '" << other << "' is " << int(other) << "\n";
    return 0;
}
