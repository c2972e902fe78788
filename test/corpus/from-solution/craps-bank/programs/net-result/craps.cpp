#include <iostream>
#include <random>
using namespace std;

mt19937 engine{random_device{}()};

int shoot() {
    uniform_int_distribution<int> d6(1, 6);
    int a = d6(engine), b = d6(engine);
    cout << "You threw " << a + b << " (" << a << ", " << b << ")" << endl;
    return a + b;
}

int main() {
    int bankroll = 100, bet;
    char yn = 'y';
    while (yn == 'y' || yn == 'Y') {
        cout << "Current bankroll: $" << bankroll << endl;
        cout << "Bet (1-" << bankroll << "): ";
        while (cin >> bet && (bet < 1 || bet > bankroll))
            cout << "Out of range." << endl << "Bet (1-" << bankroll << "): ";
        int s = shoot();
        bool win = s == 7 || s == 11;
        if (s >= 4 && s <= 10 && s != 7) {
            int point = s;
            cout << point << " is the point." << endl;
            do { s = shoot(); } while (s != 7 && s != point);
            win = s != 7;
        }
        if (win) { bankroll += bet; cout << "You won the bet!" << endl; }
        else { bankroll -= bet; cout << "You lost the bet." << endl; }
        cout << "New bankroll: $" << bankroll << endl;
        if (bankroll == 0) { cout << "You're out of money." << endl; return 0; }
        cout << "Go again? [y/n] ";
        if (!(cin >> yn)) break;
    }
    cout << "Ending bankroll: $" << bankroll << endl;
    if (bankroll > 100) cout << "You are up $" << bankroll - 100 << "." << endl;
    else if (bankroll < 100) cout << "You are down $" << 100 - bankroll << "." << endl;
}
