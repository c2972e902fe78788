#include <iostream>
#include <random>
std::mt19937 gen(std::random_device{}());
std::uniform_int_distribution<int> die(1, 6);

void takeTurn(int id, int &mine, int &theirs) {
    int n;
    std::cout << "Player " << id << ", choose your dice (1-2): ";
    while (std::cin >> n && (n < 1 || n > 2))
        std::cout << n << " is not a valid choice. Choose again: ";
    int steps = die(gen);
    if (n == 2) {
        int second = die(gen);
        std::cout << "You got " << steps << " + " << second << " = " << steps + second << "\n";
        steps += second;
    } else std::cout << "You got " << steps << "\n";
    if (mine + steps > 15) {
        std::cout << "You would pass home, so you remain on " << mine << ".\n";
        return;
    }
    mine += steps;
    if (mine == theirs) {
        theirs = 0;
        std::cout << "You landed on your opponent!\nThey have to start over.\n";
    }
}

int main() {
    int x = 0, y = 0, id = 1;
    while (x < 15 && y < 15) {
        if (id == 1) takeTurn(1, x, y); else takeTurn(2, y, x);
        std::cout << "Player 1: " << x << "/15   Player 2: " << y << "/15\n";
        id = 3 - id;
    }
    std::cout << "Player " << (x == 15 ? 1 : 2) << " reached home and wins.\n";
}
