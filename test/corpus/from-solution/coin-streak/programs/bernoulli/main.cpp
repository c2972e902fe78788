#include <iostream>
#include <random>
using namespace std;
int main() {
    mt19937 gen(random_device{}());
    bernoulli_distribution coin(0.5);
    int wallet = 100, bet = 1;
    while (wallet > 0 && bet != 0) {
        cout << "[ Wallet: $" << wallet << " ]\nBet (0 exits): $";
        cin >> bet;
        if (bet < 0 || bet > wallet) cout << "Sorry, $" << bet << " is not allowed." << endl;
        else if (bet > 0) {
            string pick;
            cout << "Betting $" << bet << ". Pick a side (h/t): ";
            cin >> pick;
            string face = coin(gen) ? "heads" : "tails";
            if (pick[0] == face[0]) { wallet += bet; cout << "Cha-ching, you win! It was " << face << endl; }
            else { wallet -= bet; cout << "Ouch, you lose. It was " << face << endl; }
        }
    }
    if (wallet == 0) cout << "Flat broke, just like a real student." << endl;
    else cout << "You finished with $" << wallet << endl;
}
