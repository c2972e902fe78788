#include <algorithm>
#include <iostream>
#include <random>
#include <string>
#include <vector>
using namespace std;

string name(int c) {
    static const string ranks[] = {"A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"};
    return ranks[c % 13] + "CDHS"[c / 13];
}

int main() {
    vector<int> deck;
    for (int c = 0; c < 52; c++) deck.push_back(c);
    mt19937 rng(random_device{}());
    shuffle(deck.begin(), deck.end(), rng);
    vector<int> hand(deck.begin(), deck.begin() + 4);
    for (int turn = 0; turn < 3; turn++) {
        cout << "Hand:";
        for (int c : hand) cout << " " << name(c);
        cout << "\nYou drew " << name(deck[4 + turn]) << "\n";
        int pos;
        while (true) {
            cout << "Replace which card (0 for none)? ";
            if (!(cin >> pos)) return 1;
            if (pos >= 0 && pos <= 4) break;
            cout << "Invalid position.\n";
        }
        if (pos > 0) hand[pos - 1] = deck[4 + turn];
    }
    int score = 0;
    cout << "Final hand:";
    for (int c : hand) {
        cout << " " << name(c);
        score += c % 13 == 12 ? 0 : min(c % 13 + 1, 10);
    }
    cout << "\nScore: " << score << "\n" << (score < 20 ? "Under par!" : "Not under par.") << "\n";
}
