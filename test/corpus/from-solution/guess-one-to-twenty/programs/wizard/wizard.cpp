#include <iostream>
#include <random>
int main() {
    std::random_device rd;
    std::mt19937 gen(rd());
    int magic = std::uniform_int_distribution<int>(1, 20)(gen);
    std::cout << "The wizard has hidden a number (1-20).\nFind it in five guesses to escape!\n\n";
    int turn = 1;
    while (turn <= 5) {
        if (turn == 5) std::cout << "Careful, last chance!\n";
        std::cout << "What do you guess?\n> ";
        int g;
        std::cin >> g;
        if (g < 1 || g > 20) { std::cout << "That is out of bounds, try again.\n"; continue; }
        if (g == magic) { std::cout << "Correct! You escaped on guess " << turn << ".\n"; return 0; }
        std::cout << "The wizard laughs. Too " << (g > magic ? "high" : "low") << "!\n\n";
        turn++;
    }
    std::cout << "You are trapped forever. The number was " << magic << ".\n";
}
