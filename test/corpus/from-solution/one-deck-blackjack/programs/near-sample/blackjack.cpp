#include <algorithm>
#include <iostream>
#include <random>
#include <string>
#include <vector>
using namespace std;

struct Card { string name; int value; };

int total(const vector<Card>& h) {
    int t = 0, aces = 0;
    for (const Card& c : h) {
        t += c.value;
        if (c.value == 11) aces++;
    }
    for (; t > 21 && aces > 0; aces--) t -= 10;
    return t;
}

int main() {
    string ranks[] = {"2","3","4","5","6","7","8","9","10","Jack","Queen","King","Ace"};
    int values[] = {2,3,4,5,6,7,8,9,10,10,10,10,11};
    string suits[] = {"Hearts","Diamonds","Clubs","Spades"};
    vector<Card> deck;
    for (string s : suits)
        for (int i = 0; i < 13; i++) deck.push_back({ranks[i] + " of " + s, values[i]});
    random_device rd;
    default_random_engine rng(rd());
    int w = 0, l = 0, t = 0;
    char c;
    cout << "Welcome to Blackjack!" << endl;
    do {
        shuffle(deck.begin(), deck.end(), rng);
        vector<Card> p = {deck[0], deck[1]}, d = {deck[2], deck[3]};
        int top = 4;
        cout << "\nYour cards: " << p[0].name << " and " << p[1].name << endl;
        cout << "Your total: " << total(p) << endl;
        cout << "Dealer shows: " << d[0].name << endl;
        while (total(p) < 21) {
            cout << "Hit or stand? (h/s) ";
            cin >> c;
            if (c != 'h') break;
            p.push_back(deck[top++]);
            cout << "You drew: " << p.back().name << endl;
            cout << "Your total: " << total(p) << endl;
        }
        if (total(p) > 21) {
            cout << "You bust! Dealer wins." << endl;
            l++;
        } else {
            cout << "Dealer reveals: " << d[1].name << endl;
            while (total(d) < 17) {
                d.push_back(deck[top++]);
                cout << "Dealer draws: " << d.back().name << endl;
            }
            cout << "Dealer total: " << total(d) << endl;
            if (total(d) > 21) { cout << "Dealer busts. You win!" << endl; w++; }
            else if (total(p) > total(d)) { cout << "You win!" << endl; w++; }
            else if (total(p) < total(d)) { cout << "Dealer wins." << endl; l++; }
            else { cout << "It's a tie." << endl; t++; }
        }
        cout << "Play again? (y/n) ";
        cin >> c;
    } while (c == 'y');
    cout << "Wins: " << w << ", Losses: " << l << ", Ties: " << t << endl;
    cout << "Thanks for playing!" << endl;
}
