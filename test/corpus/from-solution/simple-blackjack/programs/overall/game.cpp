#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;
int deal() { return rand() % 10 + 2; }
int main() {
    srand(time(0));
    int pw = 0, dw = 0, draws = 0;
    char again = 'y';
    cout << "BLACKJACK v1.0\nDealer must draw to 16 and stand on 17\n";
    while (again == 'y' || again == 'Y') {
        int c1 = deal(), h = deal(), c2 = deal(), u = deal(), p = c1 + c2, d = h + u;
        cout << "\nYou start on " << p << " (cards " << c1 << ", " << c2 << ")\nDealer upcard is " << u << endl;
        string m = "hit";
        while (p <= 21 && m == "hit") {
            cout << "What now, hit or stay? ";
            cin >> m;
            if (m == "hit") { int c = deal(); p += c; cout << "Now on " << p << " (drew " << c << ")\n"; }
        }
        if (p <= 21) {
            cout << "Dealer had " << u << " and " << h << endl;
            while (d <= 16) { int c = deal(); d += c; cout << "Dealer pulls " << c << endl; }
            cout << "You: " << p << "  Dealer: " << d << endl;
        } else cout << "Over 21!\n";
        if (p > 21 || (d <= 21 && d > p)) { cout << "Winner: dealer\n"; dw++; }
        else if (p == d) { cout << "No winner, it's a draw\n"; draws++; }
        else { cout << "Winner: you\n"; pw++; }
        cout << "Keep playing? ";
        cin >> again;
    }
    cout << "Hands won: " << pw << "\nHands drawn: " << draws << "\nHands lost: " << dw << endl;
    cout << (pw > dw ? "You came out ahead!" : "Better luck next time.") << endl;
}
