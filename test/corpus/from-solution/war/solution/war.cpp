#include <algorithm>
#include <iostream>
#include <numeric>
#include <random>
#include <string>
#include <vector>

static std::string name(int card) {
    static const std::string ranks[] = {"2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King", "Ace"};
    static const std::string suits[] = {"Clubs", "Diamonds", "Hearts", "Spades"};
    return ranks[card % 13] + " of " + suits[card / 13];
}

int main() {
    std::vector<int> deck(52);
    std::iota(deck.begin(), deck.end(), 0);
    std::mt19937 rng(std::random_device{}());
    std::shuffle(deck.begin(), deck.end(), rng);

    std::cout << "Welcome to War!\n";
    int rounds;
    for (;;) {
        std::cout << "How many rounds (1-10)? ";
        if (!(std::cin >> rounds)) return 1;
        if (rounds >= 1 && rounds <= 10) break;
        std::cout << "Invalid number of rounds.\n";
    }
    int player = 0, computer = 0;
    for (int r = 0; r < rounds; r++) {
        int a = deck[2 * r], b = deck[2 * r + 1];
        std::cout << "Round " << r + 1 << "\n";
        std::cout << "You draw the " << name(a) << ".\n";
        std::cout << "Computer draws the " << name(b) << ".\n";
        if (a % 13 > b % 13) {
            player++;
            std::cout << "You win the round.\n";
        } else if (a % 13 < b % 13) {
            computer++;
            std::cout << "Computer wins the round.\n";
        } else {
            std::cout << "This round is a tie.\n";
        }
        std::cout << "Score: you " << player << ", computer " << computer << "\n";
    }
    if (player > computer) std::cout << "You win the game!\n";
    else if (player < computer) std::cout << "Computer wins the game!\n";
    else std::cout << "The game is a draw.\n";
}
