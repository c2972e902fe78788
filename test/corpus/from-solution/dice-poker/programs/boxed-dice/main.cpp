#include <algorithm>
#include <iostream>
#include <random>
#include <set>
#include <sstream>
#include <vector>
using namespace std;

void draw(const vector<int> &v) {
    cout << "+---+---+---+---+---+\n|";
    for (int x : v) cout << " " << x << " |";
    cout << "\n+---+---+---+---+---+\n";
}

string score(vector<int> v) {
    vector<int> c;
    for (int f = 1; f <= 6; f++) c.push_back(count(v.begin(), v.end(), f));
    sort(c.rbegin(), c.rend());
    sort(v.begin(), v.end());
    if (c[0] == 5) return "Five of a kind";
    if (c[0] == 4) return "Four of a kind";
    if (c[0] == 3) return c[1] == 2 ? "Full house" : "Three of a kind";
    if (c[0] == 2) return c[1] == 2 ? "Two pair" : "One pair";
    return v[4] == v[0] + 4 ? "Straight" : "Nothing";
}

int main() {
    random_device seed;
    mt19937 eng(seed());
    uniform_int_distribution<> die(1, 6);
    vector<int> v(5);
    for (int &x : v) x = die(eng);
    draw(v);
    string line;
    cout << "Type the dice to roll again, or 0." << endl;
    while (getline(cin, line)) {
        istringstream ss(line);
        set<int> chosen;
        int k;
        while (ss >> k) chosen.insert(k);
        if (chosen.size() == 1 && chosen.count(0)) break;
        if (!chosen.empty() && *chosen.begin() >= 1 && *chosen.rbegin() <= 5) {
            for (int c : chosen) v[c - 1] = die(eng);
            break;
        }
        cout << "Invalid. Type the dice to roll again, or 0." << endl;
    }
    draw(v);
    cout << "Best hand: " << score(v) << endl;
}
