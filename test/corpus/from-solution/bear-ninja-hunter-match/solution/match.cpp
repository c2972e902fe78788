#include <cctype>
#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>
using namespace std;

// Each fighter beats the next one in the list, wrapping around.
const string NAMES[] = {"bear", "ninja", "hunter"};
const string LETTERS = "bnh";

int main() {
    srand(time(nullptr));
    cout << "Welcome to Bear, Ninja, Hunter!\n";

    int needed;
    while (true) {
        cout << "How many wins take the match (1-3)? ";
        if (!(cin >> needed)) return 1;
        if (needed >= 1 && needed <= 3) break;
        cout << "That number is out of range.\n";
    }

    int playerScore = 0, computerScore = 0;
    while (playerScore < needed && computerScore < needed) {
        char letter;
        cout << "Pick your fighter (b, n, h): ";
        if (!(cin >> letter)) return 1;
        size_t player = LETTERS.find(tolower(letter));
        if (player == string::npos) {
            cout << "That is not a fighter.\n";
            continue;
        }

        size_t computer = rand() % 3;
        cout << "The computer picks " << NAMES[computer] << ".\n";
        if (player == computer) {
            cout << "The round is a tie.\n";
        } else if ((player + 1) % 3 == computer) {
            cout << "You win the round.\n";
            playerScore++;
        } else {
            cout << "The computer wins the round.\n";
            computerScore++;
        }
        cout << "Score: you " << playerScore << ", computer " << computerScore << "\n";
    }

    cout << (playerScore == needed ? "You win the match!\n" : "The computer wins the match.\n");
    cout << "Goodbye.\n";
    return 0;
}
