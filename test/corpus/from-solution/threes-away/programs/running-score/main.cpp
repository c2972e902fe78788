#include <array>
#include <iostream>
#include <random>
using namespace std;
int score(const array<int, 4>& d) {
    int s = 0;
    for (int x : d) if (x != 3) s += x;
    return s;
}
int main() {
    mt19937 eng(random_device{}());
    uniform_int_distribution<int> d6(1, 6);
    array<int, 4> d{};
    array<bool, 4> keep{};
    int kept = 0;
    for (int t = 1; t <= 3 && kept < 4; t++) {
        cout << "Throw " << t << " of 3: ";
        for (int i = 0; i < 4; i++) {
            if (!keep[i]) d[i] = d6(eng);
            cout << "[" << d[i] << "]";
        }
        cout << "  worth " << score(d) << endl;
        for (int i = 0; t < 3 && i < 4; i++) {
            if (keep[i]) continue;
            string a;
            cout << "Keep die " << i + 1 << " showing " << d[i] << "? ";
            cin >> a;
            if (a == "y") { keep[i] = true; kept++; }
        }
    }
    cout << "You finish on " << score(d) << " (target: 8 or less)\n" << (score(d) <= 8 ? "WIN" : "LOSS") << endl;
}
