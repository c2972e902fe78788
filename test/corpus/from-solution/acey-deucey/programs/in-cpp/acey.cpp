#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>
#include <utility>
using namespace std;

const string NAMES[13] = {"2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"};

int main() {
    srand(time(0));
    int deck[52];
    for (int i = 0; i < 52; i++) deck[i] = i / 4;
    for (int i = 51; i > 0; i--) swap(deck[i], deck[rand() % (i + 1)]);

    int top = 0, dollars = 100, turn = 0;
    cout << "== Acey-Deucey ==" << endl;
    while (turn < 6) {
        turn++;
        cout << "Round " << turn << ": you have $" << dollars << endl;
        int first = deck[top++];
        int second = deck[top++];
        if (first > second) swap(first, second);
        cout << "Dealt: " << NAMES[first] << ", " << NAMES[second] << endl;
        if (second <= first + 1) {
            cout << "No room between them." << endl;
            continue;
        }
        int bet = 0;
        cout << "Bet? ";
        while (cin >> bet && (bet < 0 || bet > dollars)) {
            cout << "Invalid bet, try again." << endl << "Bet? ";
        }
        if (bet == 0) {
            cout << "Pass." << endl;
            continue;
        }
        int card = deck[top++];
        bool inside = first < card && card < second;
        cout << "Third card: " << NAMES[card] << endl;
        cout << (inside ? "You win $" : "You lose $") << bet << endl;
        dollars += inside ? bet : -bet;
        if (dollars == 0) {
            cout << "You're broke, game over." << endl;
            break;
        }
    }
    cout << "Money at the end: $" << dollars << endl;
    return 0;
}
