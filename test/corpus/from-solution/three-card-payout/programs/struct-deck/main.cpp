#include <algorithm>
#include <iostream>
#include <random>
#include <vector>
using namespace std;

struct Card { string rank, suit; };

int main() {
    mt19937 g(random_device{}());
    vector<Card> d;
    for (string s : {"Hearts", "Spades", "Clubs", "Diamonds"})
        for (string r : {"2","3","4","5","6","7","8","9","10","Jack","Queen","King","Ace"})
            d.push_back({r, s});
    cout << "$$$ THREE CARD CASINO $$$\n";
    int bank = 20, games = 0;
    char more;
    do {
        shuffle(d.begin(), d.end(), g);
        cout << "Shuffling...\n";
        for (int i = 0; i < 3; i++) cout << "Card " << i + 1 << ": " << d[i].rank << " of " << d[i].suit << endl;
        int win = 0;
        if (d[0].suit == d[1].suit && d[0].suit == d[2].suit) win = 10;
        else if (d[0].rank == d[1].rank || d[0].rank == d[2].rank || d[1].rank == d[2].rank) win = 5;
        cout << (win == 10 ? "That's a flush!" : win == 5 ? "That's a match!" : "That's nothing.") << endl;
        bank += win - 2;
        games++;
        cout << "Chips left: " << bank << endl;
        if (bank < 2) break;
        cout << "Keep playing (y/n): ";
        cin >> more;
    } while (more == 'y');
    cout << "GAME OVER\nHands: " << games << "\nChips: " << bank << endl;
}
