#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>
using namespace std;

int roll() {
    int a = rand() % 6 + 1;
    int b = rand() % 6 + 1;
    cout << "You rolled " << a << " + " << b << " = " << a + b << "\n";
    return a + b;
}

bool playGame() {
    int point = roll();
    if (point == 7 || point == 11) return true;
    if (point == 2 || point == 3 || point == 12) return false;
    cout << "The point is " << point << ".\n";
    while (true) {
        int sum = roll();
        if (sum == point) return true;
        if (sum == 7) return false;
    }
}

int main() {
    srand(time(nullptr));
    int bank = 100;
    string again;
    cout << "Welcome to craps!\n";
    do {
        int wager;
        cout << "You have $" << bank << ".\n";
        while (true) {
            cout << "Your wager: ";
            if (!(cin >> wager)) return 0;
            if (wager >= 1 && wager <= bank) break;
            cout << "That wager is not allowed.\n";
        }
        if (playGame()) {
            cout << "You win!\n";
            bank += wager;
        } else {
            cout << "You lose.\n";
            bank -= wager;
        }
        cout << "Your bankroll is now $" << bank << ".\n";
        if (bank == 0) {
            cout << "You are broke.\n";
            return 0;
        }
        cout << "Play again (y/n)? ";
    } while (cin >> again && again == "y");
    cout << "You leave with $" << bank << ".\n";
}
