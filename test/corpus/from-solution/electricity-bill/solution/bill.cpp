#include <algorithm>
#include <iomanip>
#include <iostream>
using namespace std;

int main() {
    int previous, current;
    char paperless;
    cout << "Previous reading: ";
    cin >> previous;
    while (true) {
        cout << "Current reading: ";
        if (!(cin >> current)) return 1;
        if (current >= previous) break;
        cout << "Current reading is too low.\n";
    }
    cout << "Paperless (y/n)? ";
    cin >> paperless;
    int units = current - previous;
    int energy = min(units, 100) * 10 + min(max(units - 100, 0), 200) * 15 + max(units - 300, 0) * 25;
    int total = energy + 800 - (paperless == 'y' ? 150 : 0);
    cout << fixed << setprecision(2) << "Units used: " << units << '\n';
    cout << "Energy charge: $" << energy / 100.0 << '\n';
    cout << "Total: $" << total / 100.0 << '\n';
    if (units > 400) cout << "Warning: high usage.\n";
}
