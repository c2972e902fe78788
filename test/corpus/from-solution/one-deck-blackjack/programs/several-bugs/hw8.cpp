#include <algorithm>
#include <ctime>
#include <iostream>
#include <random>
#include <string>
#include <vector>
using namespace std;

string cardName(int c) {
    string r[] = {"Ace","2","3","4","5","6","7","8","9","10","Jack","Queen","King"};
    string s[] = {"Clubs","Spades","Hearts","Diamonds"};
    return r[c % 13] + " of " + s[c / 13];
}

int handValue(vector<int> h) {
    int v = 0, a = 0;
    for (int c : h) {
        if (c % 13 == 0) { v += 11; a++; }
        else v += min(c % 13 + 1, 10);
    }
    while (v > 21 && a > 0) { v -= 10; a--; }
    return v;
}

int main() {
    mt19937 g(time(0));
    vector<int> deck;
    for (int i = 0; i < 52; i++) deck.push_back(i);
    int wins = 0, losses = 0, ties = 0;
    string reply;
    do {
        shuffle(deck.begin(), deck.end(), g);
        vector<int> you{deck[0], deck[1]}, dealer{deck[2], deck[3]};
        int pos = 4;
        cout << "You were dealt " << cardName(you[0]) << ", " << cardName(you[1]) << endl;
        cout << "Hand value: " << handValue(you) << endl;
        cout << "Dealer has " << cardName(dealer[0]) << endl;
        while (handValue(you) < 21) {
            cout << "Type h to hit or s to stand: ";
            cin >> reply;
            if (reply == "s") break;
            you.push_back(deck[pos++]);
            cout << "You got " << cardName(you.back()) << endl;
            cout << "Hand value: " << handValue(you) << endl;
        }
        if (handValue(you) > 21) {
            cout << "Busted, you lost." << endl;
        } else {
            cout << "Dealer also has " << cardName(dealer[1]) << endl;
            while (handValue(dealer) <= 17) {
                dealer.push_back(deck[pos++]);
                cout << "Dealer got " << cardName(dealer.back()) << endl;
            }
            int p = handValue(you), d = handValue(dealer);
            cout << "Dealer value: " << d << endl;
            if (d > 21 || p >= d) { cout << "You won." << endl; wins++; }
            else if (p == d) { cout << "You tied." << endl; ties++; }
            else { cout << "You lost." << endl; losses++; }
        }
        cout << "New hand? (y/n): ";
        cin >> reply;
    } while (reply == "y");
    cout << "Won " << wins << ", lost " << losses << ", tied " << ties << endl;
}
