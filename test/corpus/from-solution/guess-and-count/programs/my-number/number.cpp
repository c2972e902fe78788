#include <iostream>
#include <random>
int main() {
    std::random_device rd;
    std::mt19937 gen(rd());
    int mine = std::uniform_int_distribution<int>(1, 30)(gen);
    int wrong = 0, yours;
    std::cout << "I have a number between 1 and 30. Can you find it?" << std::endl;
    while (true) {
        std::cout << "Your number: ";
        std::cin >> yours;
        if (yours == mine) break;
        wrong++;
        if (mine > yours) std::cout << "My number is higher than that." << std::endl;
        else std::cout << "My number is lower than that." << std::endl;
    }
    std::cout << "Well done, you needed " << wrong + 1 << " guess(es) to find " << mine << ".\nBye!" << std::endl;
}
