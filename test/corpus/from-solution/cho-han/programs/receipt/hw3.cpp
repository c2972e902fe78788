#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>
using namespace std;
int rollDie() { return rand() % 6 + 1; }
int main() {
    srand(static_cast<unsigned>(time(nullptr)));
    int wallet = 100;
    while (true) {
        int amount;
        cout << endl << "Wallet = " << wallet << endl << "Bet amount = ";
        cin >> amount;
        while (cin && !(amount >= 0 && amount <= wallet)) {
            cout << "Error, bet must be between 0 and " << wallet << endl << "Bet amount = ";
            cin >> amount;
        }
        if (!cin || amount == 0) break;
        string g;
        cout << "Guess (cho or han) = ";
        cin >> g;
        for (char &c : g) c = toupper(c);
        int one = rollDie();
        int two = rollDie();
        bool odd = (one + two) % 2;
        bool won = (odd && g == "HAN") || (!odd && g == "CHO");
        int fee = won ? amount / 10 : 0;
        cout << "Dice   : " << one << ", " << two << (odd ? " (odd)" : " (even)") << endl;
        cout << "Result : " << (won ? "WIN" : "LOSS") << endl;
        cout << "Fee    : " << fee << endl;
        wallet += won ? amount - fee : -amount;
        if (wallet == 0) { cout << "Your wallet is empty." << endl; break; }
    }
    cout << "Final wallet = " << wallet << endl;
}
