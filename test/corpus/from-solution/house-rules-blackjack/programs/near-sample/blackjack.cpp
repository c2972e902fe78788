#include <iostream>
#include <vector>
#include <string>
#include <cstdlib>
#include <ctime>
using namespace std;

int cards[13] = {11, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10};

int score(vector<int> h) {
    int s = 0, aces = 0;
    for (int c : h) { s += c; if (c == 11) aces++; }
    while (s > 21 && aces > 0) { s -= 10; aces--; }
    return s;
}

string text(vector<int> h) {
    string s = "[" + to_string(h[0]);
    for (size_t i = 1; i < h.size(); i++) s += ", " + to_string(h[i]);
    return s + "]";
}

int main() {
    srand(time(0));
    char a;
    cout << "Welcome to Blackjack!" << endl;
    do {
        vector<int> p, d;
        for (int i = 0; i < 2; i++) {
            p.push_back(cards[rand() % 13]);
            d.push_back(cards[rand() % 13]);
        }
        cout << "Your cards: " << text(p) << ", score: " << score(p) << endl;
        cout << "Dealers first card: " << d[0] << endl;
        while (score(p) < 21) {
            cout << "Another card? (y/n) ";
            cin >> a;
            if (a != 'y') break;
            p.push_back(cards[rand() % 13]);
            cout << "Your cards: " << text(p) << ", score: " << score(p) << endl;
        }
        while (score(p) <= 21 && score(d) < 17) d.push_back(cards[rand() % 13]);
        cout << "Your final hand: " << text(p) << ", final score: " << score(p) << endl;
        cout << "Dealers final hand: " << text(d) << ", final score: " << score(d) << endl;
        if (score(p) > 21) cout << "You lose!" << endl;
        else if (score(d) > 21 || score(p) > score(d)) cout << "You win!" << endl;
        else if (score(p) < score(d)) cout << "You lose!" << endl;
        else cout << "It's a draw!" << endl;
        cout << "Play again? (y/n) ";
    } while (cin >> a && a == 'y');
    cout << "Thanks for playing!" << endl;
}
