#include <algorithm>
#include <iostream>
#include <random>
#include <string>
using namespace std;

int main() {
    string suits[] = {"Hearts", "Diamonds", "Clubs", "Spades"};
    string ranks[] = {"Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"};
    int deck[52], score = 0;
    for (int i = 0; i < 52; i++) deck[i] = i;
    shuffle(deck, deck + 52, default_random_engine(random_device{}()));
    for (int i = 0; i < 10; i++) {
        char g;
        cout << "Pick a color, r or b: ";
        cin >> g;
        if (g != 'r' && g != 'b') {
            cout << "That is not a color" << endl;
            continue;
        }
        int s = deck[i] % 4;
        cout << "Card: " << ranks[deck[i] / 4] << " of " << suits[s] << endl;
        bool ok = g == (s % 2 == 0 ? 'r' : 'b');
        cout << (ok ? "Right guess" : "Wrong guess") << endl;
        cout << "Your score: " << score << endl;
        if (ok) score++;
    }
    cout << "Total after 10 rounds: " << score << endl;
}
