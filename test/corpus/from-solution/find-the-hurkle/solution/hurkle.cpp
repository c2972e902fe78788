#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>

int main() {
    std::srand(std::time(nullptr));
    const int row = std::rand() % 4 + 1, column = std::rand() % 4 + 1;
    std::cout << "A hurkle is hiding.\n";
    for (int guess = 1; guess <= 5; guess++) {
        int r = 0, c = 0;
        std::cout << "Row: ";
        std::cin >> r;
        std::cout << "Column: ";
        std::cin >> c;
        if (r == row && c == column) {
            std::cout << "You found it in " << guess << " guesses!\n";
            return 0;
        }
        std::string way = row < r ? "north" : row > r ? "south" : "";
        way += column < c ? "west" : column > c ? "east" : "";
        std::cout << "Go " << way << ".\n";
    }
    std::cout << "It was at row " << row << ", column " << column << ".\n";
}
