#include <cctype>
#include <cstdlib>
#include <ctime>
#include <iostream>
using namespace std;

int card() { return rand() % 9 + 1; }

bool playHand() {
    int a = card(), b = card(), total = a + b;
    cout << "Your cards: " << a << " " << b << "\nYour total: " << total << "\n";
    while (true) {
        char choice = 's';
        cout << "Hit or stand (h/s)? ";
        cin >> choice;
        if (tolower(choice) != 'h') break;
        int c = card();
        total += c;
        cout << "You draw " << c << ".\nYour total: " << total << "\n";
        if (total > 18) { cout << "Bust! Dealer wins.\n"; return false; }
    }
    int dealer = 0;
    while (dealer < 14) {
        int c = card();
        dealer += c;
        cout << "Dealer draws " << c << ".\n";
    }
    cout << "Dealer total: " << dealer << "\n";
    bool won = dealer > 18 || dealer < total;
    cout << (won ? "You win.\n" : "Dealer wins.\n");
    return won;
}

int main() {
    srand(time(nullptr));
    int wins = 0;
    for (int i = 0; i < 3; i++) wins += playHand();
    cout << "You won " << wins << " of 3 hands.\n";
}
