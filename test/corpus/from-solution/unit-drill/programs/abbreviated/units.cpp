#include <iostream>
#include <iomanip>
#include <random>
#include <cmath>
using namespace std;
struct Unit { string a, b; double k; };
int main() {
    Unit u[] = {{"in", "cm", 2.54}, {"mi", "km", 1.609}, {"kg", "lb", 2.205}};
    mt19937 g(random_device{}());
    int type[5], amt[5], good = 0;
    for (int i = 0; i < 5; i++) { type[i] = g() % 3; amt[i] = g() % 10 + 1; }
    cout << fixed << setprecision(2);
    for (int i = 0; i < 5; i++) {
        Unit c = u[type[i]];
        double x;
        cout << "[" << i + 1 << "/5] " << amt[i] << " " << c.a << " = ? " << c.b << "\n> ";
        cin >> x;
        if (fabs(x - amt[i] * c.k) <= 0.1) { good++; cout << "Yes!\n"; }
        else cout << "Incorrect, " << amt[i] << " " << c.a << " = " << amt[i] * c.k << " " << c.b << "\n";
    }
    cout << "===== REPORT CARD =====\nPercent : " << good * 20 << "%\nLetter  : " << "FFFDBA"[good] << "\n=======================\n";
}
