#include <iostream>
#include <random>
using namespace std;
int main() {
    random_device rd;
    mt19937 gen(rd());
    uniform_int_distribution<int> die(1, 6);
    int chips = 50, n = 0;
    while (chips > 0) {
        int s;
        cout << "[" << chips << " chips] stake? ";
        cin >> s;
        if (s == 0) break;
        if (s < 0 || s > chips) { cout << "Invalid stake\n"; continue; }
        char c;
        cout << "call? ";
        cin >> c;
        int a = die(gen), b = die(gen);
        char r = a + b < 7 ? 'u' : a + b > 7 ? 'o' : 's';
        cout << "Rolled " << a << " and " << b << " (" << a + b << ") - ";
        if (c == r) {
            if (c == 's') s *= 4;
            chips += s;
            cout << "won " << s << "\n";
        } else {
            chips -= s;
            cout << "lost " << s << "\n";
        }
        n++;
    }
    if (chips == 0) cout << "Busted.\n";
    cout << n << " rounds, " << chips << " chips\n";
}
