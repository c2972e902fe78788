#include <cstdlib>
#include <ctime>
#include <iostream>
#include <set>
#include <vector>
using namespace std;
vector<int> deck;
int deal() {
    int i = rand() % deck.size();
    int c = deck[i];
    deck.erase(deck.begin() + i);
    return c;
}
int main() {
    srand(time(NULL));
    for (int r = 1; r <= 6; r++) for (int k = 0; k < 4; k++) deck.push_back(r);
    multiset<int> human, cpu;
    for (int i = 0; i < 5; i++) cpu.insert(deal());
    for (int i = 0; i < 5; i++) human.insert(deal());
    cout << "You get 4 turns to collect pairs.\nOnly ask for ranks that you hold.\n\n";
    for (int t = 0; t < 4; t++) {
        cout << "Current hand: ";
        for (int c : human) cout << c << " ";
        int r;
        cout << "\nDo you have any... ";
        while (cin >> r && !human.count(r)) cout << "Sorry, that rank isn't in your hand.\nDo you have any... ";
        int n = cpu.erase(r);
        for (int i = 0; i < n; i++) human.insert(r);
        if (n) cout << "You take " << n << " from the computer.\n\n";
        else {
            int c = deal();
            human.insert(c);
            cout << "Go Fish! You draw: " << c << "\n";
            if (c == r) cout << "Lucky, just what you wanted!\n";
            cout << "\n";
        }
    }
    int pairs = 0;
    for (int r = 1; r <= 6; r++) pairs += human.count(r) / 2;
    cout << "Ending hand: ";
    for (int c : human) cout << c << " ";
    cout << "\nNumber of pairs: " << pairs << "\nThanks for playing!\n";
}
