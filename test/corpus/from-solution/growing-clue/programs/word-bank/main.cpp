#include <algorithm>
#include <iostream>
#include <random>
#include <vector>
using namespace std;
int main() {
    vector<string> v = {"camera", "candle", "castle", "magnet", "marble", "market"};
    mt19937 rng(random_device{}());
    int sum = 0, solved = 0, played = 0;
    char c;
    do {
        cout << "Possible words:";
        for (auto &s : v) cout << " " << s;
        cout << "\n";
        string w = v[rng() % v.size()], g;
        played++;
        for (int n = 1; n <= 3; n++) {
            cout << "Try " << n << "/3  [" << w.substr(0, n) << string(6 - n, '-') << "] > ";
            cin >> g;
            transform(g.begin(), g.end(), g.begin(), ::tolower);
            if (g == w) { int p = (4 - n) * 10; sum += p; solved++; cout << "Correct (+" << p << ")\n"; break; }
            cout << "Incorrect\n";
            if (n == 3) cout << "Solution: " << w << "\n";
        }
        cout << "Running total: " << sum << "\nNext word? (y/n) > ";
        cin >> c;
    } while (c != 'n' && c != 'N');
    cout << "Solved " << solved << " of " << played << "\nFinal total: " << sum << "\n";
}
