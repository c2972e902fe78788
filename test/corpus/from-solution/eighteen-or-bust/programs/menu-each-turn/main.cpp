#include <iostream>
#include <random>
using namespace std;
int main() {
    default_random_engine e(random_device{}());
    uniform_int_distribution<int> card(1, 9);
    int pw = 0, dw = 0;
    while (pw + dw < 3) {
        int x = card(e), y = card(e), p = x + y, d = 0;
        cout << "NEW HAND\nCards: [" << x << "] [" << y << "]\nTotal = " << p << endl;
        char c = 'H';
        while (c == 'H' && p < 19) {
            cout << "  H - take a card\n  S - stay\nSelect: ";
            cin >> c;
            c = toupper(c);
            if (c == 'H') { x = card(e); p += x; cout << "Card: [" << x << "]\nTotal = " << p << endl; }
        }
        if (p >= 19) { cout << "BUST - dealer takes the hand\n"; dw++; }
        else {
            do { y = card(e); d += y; cout << "Dealer card: [" << y << "]\n"; } while (d <= 13);
            cout << "Dealer total = " << d << endl;
            if (d <= 18 && d >= p) { cout << "Dealer takes the hand\n"; dw++; }
            else { cout << "Player takes the hand\n"; pw++; }
        }
        cout << "Player " << pw << " - Dealer " << dw << "\n\n";
    }
    cout << "You won " << pw << " of the 3 hands. Bye!\n";
}
