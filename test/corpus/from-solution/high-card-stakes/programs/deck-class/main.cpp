#include <algorithm>
#include <iostream>
#include <random>
#include <vector>
using namespace std;
struct Card { int rank; string text; };
class Deck {
    vector<Card> cards;
public:
    Deck(mt19937 &g) {
        string r[] = {"2","3","4","5","6","7","8","9","10","Jack","Queen","King","Ace"};
        for (string s : {"Clubs","Diamonds","Hearts","Spades"})
            for (int i = 0; i < 13; i++) cards.push_back({i, r[i] + " of " + s});
        shuffle(cards.begin(), cards.end(), g);
    }
    Card deal() { Card c = cards.back(); cards.pop_back(); return c; }
};
int main() {
    random_device rd; mt19937 g(rd());
    int bank = 50, rounds = 0;
    while (bank > 0) {
        int bet;
        cout << "Bank: " << bank << " chips\nEnter your wager (0 = exit): ";
        cin >> bet;
        if (bet == 0) break;
        if (bet < 0 || bet > bank) { cout << "Wager must be between 1 and " << bank << ".\n"; continue; }
        Deck d(g);
        Card house = d.deal(), you = d.deal();
        cout << "The dealer shows: " << house.text << "\nYou show: " << you.text << endl;
        rounds++;
        if (you.rank > house.rank) { cout << "Congrats, you win!\n"; bank += bet; }
        else if (you.rank < house.rank) { cout << "Sorry, dealer wins.\n"; bank -= bet; }
        else cout << "Same rank, its a tie.\n";
    }
    cout << "\nHands played: " << rounds << "\nFinal bank: " << bank << endl;
    if (bank > 50) cout << "You made a profit of " << bank - 50 << endl;
    else if (bank < 50) cout << "You are down " << 50 - bank << endl;
}
