#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>
using namespace std;

const string SYMBOLS[] = {"Cherry", "Orange", "Plum", "Bell", "Melon", "Bar"};

int main() {
    srand(time(nullptr));
    int balance = 50, totalBet = 0, totalWon = 0;
    cout << "Welcome to the slot machine!\n";
    cout << "Balance: $" << balance << "\n";
    while (true) {
        int bet;
        cout << "Enter your bet: ";
        if (!(cin >> bet)) return 1;
        if (bet < 1 || bet > balance) {
            cout << "Invalid bet.\n";
            continue;
        }
        int a = rand() % 6, b = rand() % 6, c = rand() % 6;
        cout << SYMBOLS[a] << " " << SYMBOLS[b] << " " << SYMBOLS[c] << "\n";
        int payout = 0;
        if (a == b && b == c) {
            payout = 10 * bet;
            cout << "Three match! You win $" << payout << "\n";
        } else if (a == b || b == c || a == c) {
            payout = 2 * bet;
            cout << "Two match! You win $" << payout << "\n";
        } else {
            cout << "No match. You win nothing.\n";
        }
        balance += payout - bet;
        totalBet += bet;
        totalWon += payout;
        cout << "Balance: $" << balance << "\n";
        if (balance == 0) {
            cout << "You are out of money.\n";
            break;
        }
        string again;
        cout << "Play again (y/n)? ";
        cin >> again;
        if (again != "y") break;
    }
    cout << "Total bet: $" << totalBet << "\n";
    cout << "Total won: $" << totalWon << "\n";
    cout << "Goodbye!\n";
}
