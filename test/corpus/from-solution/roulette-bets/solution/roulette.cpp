#include <cstdlib>
#include <ctime>
#include <iostream>
#include <set>
#include <string>
using namespace std;

const set<int> RED = {1, 3, 5, 7, 9, 12, 14, 16, 18, 19, 21, 23, 25, 27, 30, 32, 34, 36};

int main() {
    srand(time(nullptr));
    int bank = 100;
    string again;
    cout << "Welcome to the roulette table!\n";
    do {
        cout << "You have $" << bank << ".\n";
        int bet, kind;
        while (true) {
            cout << "Bet amount: ";
            if (!(cin >> bet)) return 1;
            if (bet >= 1 && bet <= bank) break;
            cout << "You cannot bet that much or that little.\n";
        }
        cout << "Kind of bet (1 colour, 2 odd/even, 3 number): ";
        cin >> kind;
        cout << (kind == 1 ? "Red or black? " : kind == 2 ? "Odd or even? " : "Which number (0-36)? ");
        string pick;
        cin >> pick;
        int n = rand() % 37;
        string colour = n == 0 ? "green" : RED.count(n) ? "red" : "black";
        cout << "The ball lands on " << n << " " << colour << ".\n";
        bool won;
        if (kind == 1) won = pick == colour;
        else if (kind == 2) won = n != 0 && pick == (n % 2 ? "odd" : "even");
        else won = stoi(pick) == n;
        cout << (won ? "You win!\n" : "You lose.\n");
        bank += won ? bet * (kind == 3 ? 35 : 1) : -bet;
        if (bank == 0) {
            cout << "You are broke.\n";
            break;
        }
        cout << "Play again (y/n)? ";
        cin >> again;
    } while (again == "y");
    if (bank > 0) cout << "You leave with $" << bank << ".\n";
    cout << "Thanks for playing!\n";
}
