#include <algorithm>
#include <iostream>
#include <random>
#include <vector>
using namespace std;
int main() {
    vector<string> d;
    for (char s : string("CDHS"))
        for (string r : {"2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"}) d.push_back(r + s);
    shuffle(d.begin(), d.end(), mt19937(random_device{}()));
    vector<string> h(d.begin(), d.begin() + 4);
    string top = d[4];
    int next = 5;
    for (int t = 1; t <= 10; t++) {
        cout << "Top card: " << top << "\nYour hand:";
        for (string c : h) cout << " " << c;
        cout << "\nMove (0 to draw): ";
        size_t m;
        cin >> m;
        if (m == 0) { cout << "You draw " << d[next] << ".\n"; h.push_back(d[next++]); }
        else if (m > h.size()) cout << "There is no such card.\n";
        else if (h[m - 1][0] == '8' || h[m - 1][0] == top[0] || h[m - 1].back() == top.back()) {
            top = h[m - 1];
            h.erase(h.begin() + m - 1);
            cout << "You play " << top << ".\n";
        } else cout << "That card does not match.\n";
        if (h.empty()) { cout << "You win in " << t << " turns!\n"; return 0; }
    }
    cout << "Out of turns. Cards left: " << h.size() << endl;
}
