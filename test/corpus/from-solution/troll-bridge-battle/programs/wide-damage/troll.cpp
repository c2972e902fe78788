#include <cstdlib>
#include <ctime>
#include <iostream>

int swordDamage() { return std::rand() % 10 + 5; } // 5 to 10
int clubDamage() { return std::rand() % 6 + 3; }   // 3 to 8
bool oneIn(int n) { return std::rand() % n == 0; }

int main() {
    std::srand(std::time(nullptr));
    int you = 30, troll = 25, potions = 2, turns = 0, c;
    std::cout << "== The Bridge ==\n";
    while (true) {
        std::cout << "Your health: " << you << "\nTroll health: " << troll << "\nPotions: " << potions << "\n";
        std::cout << "Choose (1 attack / 2 potion / 3 run): ";
        if (!(std::cin >> c)) return 0;
        if (c == 1) {
            if (oneIn(4)) std::cout << "You miss the troll.\n";
            else { int d = swordDamage(); troll -= d; std::cout << "You hit for " << d << " damage.\n"; }
        } else if (c == 2) {
            if (!potions) { std::cout << "You are out of potions.\n"; continue; }
            --potions;
            you = you > 22 ? 30 : you + 8;
            std::cout << "You drink a potion.\n";
        } else if (c != 3) { std::cout << "Invalid choice.\n"; continue; }
        ++turns;
        if (c == 3) {
            if (oneIn(3)) { std::cout << "You escape.\n"; break; }
            std::cout << "You fail to escape.\n";
        }
        if (troll <= 0) { std::cout << "You win!\n"; break; }
        int d = clubDamage();
        you -= d;
        std::cout << "The troll hits for " << d << " damage.\n";
        if (you <= 0) { std::cout << "You lose!\n"; break; }
    }
    std::cout << "Turns used: " << turns << "\n";
}
