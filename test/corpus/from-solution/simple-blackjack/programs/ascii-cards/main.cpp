#include <iostream>
#include <iomanip>
#include <numeric>
#include <random>
#include <vector>
using namespace std;
mt19937 gen(random_device{}());
int card() { return uniform_int_distribution<>(2, 11)(gen); }
int sum(vector<int> h) { return accumulate(h.begin(), h.end(), 0); }
void show(string who, vector<int> h) {
    string edge;
    for (size_t i = 0; i < h.size(); i++) edge += "+----+ ";
    cout << who << "\n" << edge << "\n";
    for (int c : h) cout << "| " << setw(2) << c << " | ";
    cout << "\n" << edge << "\n";
}
int main() {
    int w = 0, l = 0, t = 0;
    string s;
    do {
        vector<int> p = {card(), card()}, d = {card(), card()};
        show("Dealer shows", {d[0]});
        while (true) {
            show("Your hand", p);
            cout << "Value: " << sum(p) << endl;
            if (sum(p) > 21) break;
            cout << "Your move (hit/stay): ";
            cin >> s;
            if (s != "hit") break;
            p.push_back(card());
        }
        if (sum(p) > 21) { cout << "*** BUST - DEALER WINS ***\n"; l++; }
        else {
            while (sum(d) <= 16) d.push_back(card());
            show("Dealer's hand", d);
            cout << "Dealer value: " << sum(d) << endl;
            if (sum(d) > 21 || sum(p) > sum(d)) { cout << "*** YOU WIN ***\n"; w++; }
            else if (sum(p) == sum(d)) { cout << "*** TIE ***\n"; t++; }
            else { cout << "*** DEALER WINS ***\n"; l++; }
        }
        cout << "Continue (y/n): ";
        cin >> s;
    } while (s == "y");
    cout << "Record (W-L-T): " << w << "-" << l << "-" << t << endl;
}
