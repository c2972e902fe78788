#include <iostream>
#include <algorithm>
#include <random>
#include <map>
#include <set>
using namespace std;
struct Card { string rank; char suit; };
int main() {
    default_random_engine e(random_device{}());
    string ans = "y";
    for (int deal = 1; ans == "y"; deal++) {
        vector<Card> deck;
        for (char s : {'H', 'D', 'C', 'S'})
            for (string r : {"2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"}) deck.push_back({r, s});
        shuffle(deck.begin(), deck.end(), e);
        map<string, int> n;
        set<char> suits;
        int most = 0;
        cout << "===== Deal #" << deal << " =====\n";
        for (int i = 1; i <= 5; i++) {
            Card c = deck.back();
            deck.pop_back();
            cout << "Card " << i << ": " << c.rank << c.suit << endl;
            most = max(most, ++n[c.rank]);
            suits.insert(c.suit);
        }
        cout << "Best hand -> ";
        if (suits.size() == 1) cout << "FLUSH";
        else if (most >= 3) cout << "THREE OF A KIND";
        else if (n.size() == 3) cout << "TWO PAIR";
        else if (n.size() == 4) cout << "PAIR";
        else cout << "NOTHING";
        cout << "\nEnter y to redeal or n to quit: ";
        cin >> ans;
    }
}
