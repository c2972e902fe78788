#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>
using namespace std;

int main() {
    const string names[] = {"scissors", "rock", "paper"};
    int userWins = 0, computerWins = 0;
    srand(time(nullptr));
    cout << "Welcome! The first to three wins takes the match.\n";
    while (userWins < 3 && computerWins < 3) {
        int user;
        cout << "Enter scissors (0), rock (1) or paper (2): ";
        if (!(cin >> user)) return 1;
        if (user < 0 || user > 2) {
            cout << "Invalid choice.\n";
            continue;
        }
        int computer = rand() % 3;
        cout << "The computer is " << names[computer] << ". You are " << names[user] << ".\n";
        if (user == computer) {
            cout << "It is a draw.\n";
        } else if (user == (computer + 1) % 3) {
            cout << "You won.\n";
            userWins++;
        } else {
            cout << "You lost.\n";
            computerWins++;
        }
        cout << "Score: you " << userWins << ", computer " << computerWins << "\n";
    }
    cout << (userWins == 3 ? "You won the match!\n" : "The computer won the match!\n");
    cout << "Thanks for playing.\n";
    return 0;
}
