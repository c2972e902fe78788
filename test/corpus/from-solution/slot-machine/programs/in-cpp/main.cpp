#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>
using namespace std;

string spinReel()
{
    switch (rand() % 4 + 1) {
    case 1: return "Cherry";
    case 2: return "Lemon";
    case 3: return "Bell";
    default: return "Seven";
    }
}

int main()
{
    srand(time(NULL));
    int bank = 100, rounds = 0, bet = 0;
    cout << "===== SLOTS =====" << endl;
    cout << "Current balance: " << bank << " coins" << endl;
    do {
        cout << "Place your bet, or 0 to stop: ";
        if (!(cin >> bet) || bet == 0) break;
        if (bet < 0 || bet > bank) {
            cout << "That is not a valid bet." << endl;
            continue;
        }
        rounds++;
        string a = spinReel(), b = spinReel(), c = spinReel();
        cout << "+------------------------+" << endl;
        cout << "  " << a << "   " << b << "   " << c << endl;
        cout << "+------------------------+" << endl;
        int prize = 0;
        if (a == b && b == c && a == "Seven") {
            prize = bet * 10;
            cout << "You hit the jackpot!";
        } else if (a == b && b == c) {
            prize = bet * 5;
            cout << "You got three of a kind!";
        } else if (a == b || a == c || b == c) {
            prize = bet;
            cout << "You got a pair!";
        } else {
            cout << "No match this time.";
        }
        if (prize > 0) cout << " The machine pays " << prize << ".";
        bank = bank - bet + prize;
        cout << endl << "Current balance: " << bank << " coins" << endl;
    } while (bank > 0);
    if (bank == 0) cout << "You ran out of coins!" << endl;
    cout << "Spins played: " << rounds << endl << "Ending balance: " << bank << endl;
}
