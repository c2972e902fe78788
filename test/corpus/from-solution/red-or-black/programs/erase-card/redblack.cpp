#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

string rankName(int n) {
    if (n == 1) return "Ace";
    if (n == 11) return "Jack";
    if (n == 12) return "Queen";
    if (n == 13) return "King";
    return to_string(n);
}

int main() {
    srand(time(0));
    string suits[] = {"Spades", "Clubs", "Diamonds", "Hearts"};
    vector<int> pile;
    for (int i = 0; i < 52; i++) pile.push_back(i);
    int total = 0, left = 10;
    string guess;
    cout << "Hearts and Diamonds are red, the others are black. Good luck!\n";
    while (left > 0) {
        cout << "Type r or b: ";
        if (!(cin >> guess)) break;
        if (guess == "r" || guess == "b") {
            int pos = rand() % pile.size();
            int card = pile[pos];
            pile.erase(pile.begin() + pos);
            left--;
            cout << "Rank: " << rankName(card % 13 + 1) << "  Suit: " << suits[card / 13] << "\n";
            bool hit = guess == (card >= 26 ? "r" : "b");
            total += hit;
            cout << (hit ? "CORRECT" : "WRONG") << "\n";
            cout << "Score: " << total << " | Rounds left: " << left << "\n";
        } else {
            cout << "Error: unknown choice\n";
        }
    }
    cout << "FINAL SCORE: " << total << "\n";
}
