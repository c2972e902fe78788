#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>
using namespace std;

int main() {
    const string names[] = {"rock", "paper", "scissors"};
    srand(time(0));
    int rounds, wins = 0, losses = 0, ties = 0;
    cout << "How many rounds? ";
    cin >> rounds;
    for (int i = 0; i < rounds; i++) {
        string move;
        cout << "Your move (rock, paper, scissors): ";
        cin >> move;
        int player = move == "rock" ? 0 : move == "paper" ? 1 : 2;
        int computer = rand() % 3;
        cout << "The computer picks " << names[computer] << ".\n";
        if (player == computer) { cout << "It is a tie.\n"; ties++; }
        else if (player == (computer + 1) % 3) { cout << "You win.\n"; wins++; }
        else { cout << "You lose.\n"; losses++; }
    }
    cout << "Wins: " << wins << "\nLosses: " << losses << "\nTies: " << ties << "\n";
}
