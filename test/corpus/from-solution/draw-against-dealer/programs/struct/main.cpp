#include <iostream>
#include <random>
#include <string>
using namespace std;
struct Card { int r, s; };
int main() {
    random_device rd;
    mt19937 m(rd());
    string R[] = {"2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King", "Ace"};
    string S[] = {"Clubs", "Diamonds", "Hearts", "Spades"}, reply;
    for (int chips = 3;;) {
        Card c[2];
        cout << "==========================\n";
        for (int i = 0; i < 2; i++) {
            c[i].r = m() % 13;
            c[i].s = m() % 4;
            cout << (i == 0 ? "YOU    [" : "DEALER [") << R[c[i].r] << " of " << S[c[i].s] << "]\n";
        }
        if (c[0].r == c[1].r) cout << "TIE\n";
        else if (c[0].r > c[1].r) { cout << "YOU WIN (+1)\n"; ++chips; }
        else { cout << "DEALER WINS (-1)\n"; --chips; }
        cout << "Total chips: " << chips << "\n";
        if (!chips) { cout << "Out of chips!\n"; break; }
        cout << "Deal again? [y/n] ";
        cin >> reply;
        if (reply == "n" || reply == "N") { cout << "You keep " << chips << " chips.\n"; break; }
    }
}
