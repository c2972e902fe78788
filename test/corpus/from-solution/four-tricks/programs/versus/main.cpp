#include <algorithm>
#include <iostream>
#include <random>
#include <vector>
using namespace std;
struct Card { int rank; char suit; };
ostream& operator<<(ostream& o, Card c) { return o << c.rank << c.suit; }
int main() {
    mt19937 gen(random_device{}());
    vector<Card> d;
    for (char s : {'C', 'D', 'H', 'S'})
        for (int r = 2; r <= 9; r++) d.push_back({r, s});
    shuffle(d.begin(), d.end(), gen);
    vector<Card> hand(d.begin(), d.begin() + 4), bot(d.begin() + 4, d.begin() + 8);
    shuffle(bot.begin(), bot.end(), gen);
    int you = 0, them = 0;
    cout << "Shuffling...\nDealing...\n";
    for (Card b : bot) {
        cout << "\nOpponent's card: " << b << "\nYour cards: ";
        for (size_t i = 0; i < hand.size(); i++) cout << "(" << i + 1 << ") " << hand[i] << "  ";
        size_t k;
        cout << "\nYour choice: ";
        while (cin >> k && (k < 1 || k > hand.size())) cout << "Not a valid card.\nYour choice: ";
        Card m = hand[k - 1];
        hand.erase(hand.begin() + k - 1);
        bool win = m.rank > b.rank || (m.rank == b.rank && m.suit > b.suit);
        cout << m << " vs " << b << " -> " << (win ? "your trick" : "opponent's trick") << endl;
        if (win) you++; else them++;
    }
    cout << (you > them ? "VICTORY" : you < them ? "DEFEAT" : "DRAW") << endl;
    cout << "Opponent: " << them << "\nYou: " << you << endl;
}
