#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>
using namespace std;

int roll(const string &who) {
    int a = rand() % 6 + 1;
    int b = rand() % 6 + 1;
    cout << who << " rolled " << a << " and " << b << ", total " << a + b << ".\n";
    return a + b;
}

int main() {
    srand(time(nullptr));
    int rounds, playerWins = 0, computerWins = 0;
    cout << "How many rounds? ";
    cin >> rounds;
    for (int i = 1; i <= rounds; i++) {
        cout << "--- Round " << i << " ---\n";
        int player = roll("You");
        char answer;
        cout << "Reroll (y/n)? ";
        cin >> answer;
        if (answer == 'y') player = roll("You");
        int computer = roll("The computer");
        if (player > computer) { cout << "You win the round.\n"; playerWins++; }
        else if (computer > player) { cout << "The computer wins the round.\n"; computerWins++; }
        else cout << "The round is a tie.\n";
    }
    cout << "Rounds you won: " << playerWins << "\n";
    cout << "Rounds the computer won: " << computerWins << "\n";
    if (playerWins > computerWins) cout << "You win the match!\n";
    else if (computerWins > playerWins) cout << "The computer wins the match.\n";
    else cout << "The match is a draw.\n";
}
