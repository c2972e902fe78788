#include <iostream>
#include <random>
#include <string>

const std::string MOVES[] = {"rock", "paper", "scissors", "lizard", "spock"};
const int BEATS[5][2] = {{2, 3}, {0, 4}, {1, 3}, {1, 4}, {0, 2}};

int main() {
    std::mt19937 generator(std::random_device{}());
    std::uniform_int_distribution<int> pick(0, 4);
    int wins = 0, losses = 0, ties = 0;
    std::string word;
    std::cout << "Welcome to rock, paper, scissors, lizard, Spock!\n";
    do {
        int player = -1;
        while (player < 0) {
            std::cout << "Your move: ";
            if (!(std::cin >> word)) return 1;
            for (int i = 0; i < 5; i++)
                if (word == MOVES[i]) player = i;
            if (player < 0) std::cout << "That is not a move.\n";
        }
        int computer = pick(generator);
        std::cout << "Computer plays " << MOVES[computer] << ".\n";
        if (player == computer) {
            std::cout << "It is a tie.\n";
            ties++;
        } else if (BEATS[player][0] == computer || BEATS[player][1] == computer) {
            std::cout << "You win!\n";
            wins++;
        } else {
            std::cout << "You lose.\n";
            losses++;
        }
        std::cout << "Wins: " << wins << ", losses: " << losses << ", ties: " << ties << "\n";
        std::cout << "Play again (y/n)? ";
    } while (std::cin >> word && word == "y");
    std::cout << "Thanks for playing!\n";
}
