#include <iostream>
#include <random>
int main() {
    std::random_device rd;
    std::mt19937 g(rd());
    int u = 0, c = 0;
    for (;;) {
        int a;
        std::cout << "Rock=1, Paper=2, Scissors=3. Your move?" << std::endl;
        std::cin >> a;
        if (a > 3 || a <= 0) { std::cout << "Wrong number, try agian" << std::endl; continue; }
        int b = g() % 3 + 1;
        std::cout << "The computer plays " << (b == 1 ? "rock" : b == 2 ? "paper" : "scissors") << ", so ";
        if (a == b) std::cout << "you tied.";
        else if (b == a % 3 + 1) { c++; std::cout << "you lose."; }
        else { u++; std::cout << "you win."; }
        std::cout << "\nYou have " << u << " and the computer has " << c << "\n";
        if (u == 2 || c == 2) break;
    }
    std::cout << (u == 2 ? "You won" : "The computer won") << " the whole game, " << 2 << " to " << (u == 2 ? c : u) << "\n";
}
