#include <algorithm>
#include <iostream>
#include <random>
#include <string>
#include <vector>
using namespace std;
struct Card { string name; int points; };
int total(vector<Card> h) { int t = 0; for (Card c : h) t += c.points; return t % 10; }
void print(string who, vector<Card> h) {
    cout << who << "'s hand:\n";
    for (Card c : h) cout << "   " << c.name << "\n";
    cout << "   Value: " << total(h) << "\n";
}
int main() {
    mt19937 rng(random_device{}());
    string faces[] = {"Ace","Two","Three","Four","Five","Six","Seven","Eight","Nine","Ten","Jack","Queen","King"};
    int bank = 100;
    cout << "WELCOME TO THE BACCARAT TABLE\n";
    for (int r = 1; r <= 5; r++) {
        char side;
        cout << "Enter p for Player or b for Banker: ";
        cin >> side;
        vector<Card> deck;
        for (string s : {"Spades", "Hearts", "Diamonds", "Clubs"})
            for (int i = 0; i < 13; i++) deck.push_back({faces[i] + " of " + s, i < 9 ? i + 1 : 0});
        shuffle(deck.begin(), deck.end(), rng);
        vector<Card> a{deck[0], deck[1]}, b{deck[2], deck[3]};
        int next = 4;
        if (max(total(a), total(b)) < 8) {
            if (total(a) <= 5) a.push_back(deck[next++]);
            if (total(b) <= 5) b.push_back(deck[next++]);
        }
        print("Player", a);
        print("Banker", b);
        if (total(a) > total(b)) { cout << "The Player takes the round.\n"; bank += side == 'p' ? 10 : -10; }
        else if (total(b) > total(a)) { cout << "The Banker takes the round.\n"; bank += side == 'b' ? 10 : -10; }
        else cout << "The round is a draw.\n";
        cout << "Balance: " << bank << " chips\n\n";
    }
    cout << "You leave the table with " << bank << " chips.\n";
}
