#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>

int main() {
    const std::string ranks[] = {"Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"};
    const std::string suits[] = {"Clubs", "Diamonds", "Hearts", "Spades"};
    std::srand(std::time(nullptr));
    int rank = std::rand() % 13;
    int suit = std::rand() % 4;
    std::cout << "Cutting the deck...\n";
    std::cout << "You picked the " << ranks[rank] << " of " << suits[suit] << ".\n";
    std::cout << "It is a " << (suit == 1 || suit == 2 ? "red" : "black") << " card.\n";
}
