#include <algorithm>
#include <iostream>
#include <random>
using namespace std;
int main() {
    string d = "JJQQKK", v = "123456";
    random_device rd;
    mt19937 g(rd());
    shuffle(d.begin(), d.end(), g);
    int t = 0, a, b, p = 0;
    cout << "Concentration\n-------------\n";
    while (v != d && t < 12) {
        cout << "Turn no. " << ++t << "\nTable:";
        for (char c : v) cout << " (" << c << ")";
        cout << "\nFirst: "; cin >> a;
        cout << "Second: "; cin >> b;
        --a; --b;
        if (a == b || v[a] == d[a] || v[b] == d[b]) { cout << "Illegal pick - turn lost.\n"; continue; }
        cout << a + 1 << "=" << d[a] << ", " << b + 1 << "=" << d[b] << "\n";
        if (d[a] == d[b]) { v[a] = v[b] = d[a]; p++; cout << "Nice, a pair.\n"; }
        else cout << "Different cards. Turning them back over.\n";
    }
    if (v == d) cout << "You win after " << t << " turns.\n";
    else cout << "You lose with " << p << "/3 pairs.\n";
    cout << "Table:";
    for (char c : d) cout << " (" << c << ")";
    cout << "\nBye!\n";
}
