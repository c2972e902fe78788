#include <algorithm>
#include <iostream>
#include <random>
using namespace std;
int main() {
    string d = "JJQQKK";
    shuffle(d.begin(), d.end(), mt19937(random_device{}()));
    bool m[6] = {};
    int t = 0, cards = 0, a, b;
    while (t < 12 && cards < 6) {
        cout << "Turn " << ++t << endl;
        for (int i = 0; i < 6; i++) cout << (m[i] ? d[i] : '#') << " ";
        cout << "\nFlip: "; cin >> a;
        cout << "Flip again: "; cin >> b;
        a--; b--;
        if (a == b || m[a]) { cout << "You can't do that\n"; continue; }
        cout << "Showing " << d[a] << " " << d[b] << endl;
        if (d[a] == d[b]) { cout << "Same!\n"; m[a] = m[b] = true; cards += 2; }
        else cout << "Different.\n";
    }
    if (cards == 6) cout << "You won in " << t << " turns\n";
    else cout << "You lost but found " << cards << " pairs\n";
    cout << "Cards: ";
    for (int i = 0; i < 5; i++) cout << d[i] << " ";
    cout << endl;
}
