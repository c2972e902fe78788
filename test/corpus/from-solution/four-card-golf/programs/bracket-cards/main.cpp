#include <iostream>
#include <string>
#include <vector>
#include <cstdlib>
#include <ctime>
using namespace std;
vector<int> pile;
int take() { int i = rand() % pile.size(); int c = pile[i]; pile.erase(pile.begin() + i); return c; }
string face(int c) {
    int r = c / 4 + 1;
    string s = r == 1 ? "A" : r == 11 ? "J" : r == 12 ? "Q" : r == 13 ? "K" : to_string(r);
    return "[" + s + "-" + "SHDC"[c % 4] + "]";
}
int main() {
    srand(time(0));
    for (int i = 0; i < 52; i++) pile.push_back(i);
    int h[4], k, total = 0;
    for (int &c : h) c = take();
    cout << "######## 4 CARD GOLF ########\n";
    for (int round = 1; round <= 3; round++) {
        cout << "ROUND " << round << "\nHAND  ";
        for (int c : h) cout << face(c) << " ";
        int n = take();
        cout << "\nDRAW  " << face(n) << endl;
        do {
            cout << "SLOT (0=none): ";
            if (!(cin >> k)) return 0;
            if (k < 0 || k > 4) cout << "ERROR: bad slot\n";
        } while (k < 0 || k > 4);
        if (k > 0) h[k - 1] = n;
    }
    cout << "FINAL ";
    for (int c : h) cout << face(c) << " ";
    cout << "\nSCORE ";
    for (int i = 0; i < 4; i++) {
        int r = h[i] / 4 + 1, v = r == 13 ? 0 : r > 10 ? 10 : r;
        total += v;
        cout << v << (i < 3 ? " + " : " = ");
    }
    cout << total << endl << (total < 20 ? "UNDER PAR" : "NOT UNDER PAR") << endl;
}
