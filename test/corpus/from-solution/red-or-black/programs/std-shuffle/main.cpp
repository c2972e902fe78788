#include <algorithm>
#include <iostream>
#include <random>
#include <string>
#include <vector>
using namespace std;

struct Card { string name; char colour; };

int main() {
    vector<Card> deck;
    for (string s : {"Diamonds", "Clubs", "Hearts", "Spades"})
        for (string r : {"Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"})
            deck.push_back({r + " of " + s, s == "Diamonds" || s == "Hearts" ? 'r' : 'b'});
    random_device rd;
    mt19937 gen(rd());
    shuffle(deck.begin(), deck.end(), gen);
    int score = 0;
    for (int i = 0; i < 10; i++) {
        char g;
        while (true) {
            cout << "Round " << i + 1 << ": will it be (r)ed or (b)lack? ";
            if (!(cin >> g)) return 0;
            if (g == 'r' || g == 'b') break;
            cout << "You have to choose r or b." << endl;
        }
        cout << deck[i].name << (deck[i].colour == 'r' ? " (red)" : " (black)") << endl;
        if (g == deck[i].colour) { score++; cout << "Well done, you guessed it." << endl; }
        else cout << "Not this time." << endl;
        cout << "You have " << score << (score == 1 ? " point." : " points.") << endl;
    }
    cout << "That was the last card. Final total: " << score << endl;
}
