#include <cstdlib>
#include <ctime>
#include <iostream>
using namespace std;

int main() {
    srand(time(nullptr));
    int purse = 100;
    while (purse > 0) {
        int bet;
        cout << "You have $" << purse << ".\nYour bet (0 to quit): ";
        if (!(cin >> bet) || bet == 0) break;
        if (bet < 0 || bet > purse) {
            cout << "Invalid bet.\n";
            continue;
        }
        char call;
        cout << "Heads or tails (h/t)? ";
        cin >> call;
        bool heads = rand() % 2 == 0;
        cout << "The coin shows " << (heads ? "heads" : "tails") << ".\n";
        if (heads == (call == 'h')) {
            cout << "You win $" << bet << "!\n";
            purse += bet;
        } else {
            cout << "You lose $" << bet << ".\n";
            purse -= bet;
        }
    }
    if (purse == 0) cout << "You are broke!\n";
    else cout << "You leave with $" << purse << ".\n";
}
