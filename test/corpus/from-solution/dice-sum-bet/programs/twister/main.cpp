#include <iostream>
#include <random>
#include <string>
using namespace std;

int main() {
    mt19937 gen(random_device{}());
    uniform_int_distribution<int> die(1, 6);
    int bankroll = 100;
    char again = 'y';
    cout << "+-------------+\n| ODD OR EVEN |\n+-------------+\nBankroll: $" << bankroll << "\n";
    while (again == 'y' && bankroll > 0) {
        int bet;
        string call;
        cout << "How much will you bet? ";
        cin >> bet;
        while (bet > bankroll) {
            cout << "That is more than you have.\nHow much will you bet? ";
            cin >> bet;
        }
        cout << "Your call (odd/even)? ";
        cin >> call;
        int a = die(gen), b = die(gen), total = a + b;
        cout << "[" << a << "] [" << b << "] -> " << total << "\n";
        if ((total % 2 == 0 && call == "even") || (total % 2 == 1 && call == "odd")) {
            cout << "WIN +$" << bet << "\n";
            bankroll += bet;
        } else {
            cout << "LOSE -$" << bet << "\n";
            bankroll -= bet;
        }
        cout << "Bankroll: $" << bankroll << "\n";
        if (bankroll > 0) { cout << "Play again (y/n)? "; cin >> again; }
        else cout << "You are out of money!\n";
    }
    cout << "Final bankroll: $" << bankroll << endl;
}
