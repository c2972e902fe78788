#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;
int card() { return rand() % 10 + 2; }
int main() {
    srand(time(0));
    int w = 0, l = 0, t = 0;
    string s;
    do {
        int a = card(), b = card(), x = card(), y = card(), p = a + b, d = x + y;
        cout << "You hold " << a << " and " << b << " = " << p << "\nDealer holds " << x << " and ?\n";
        while (p <= 21) {
            cout << "Do you want to hit or stay? ";
            cin >> s;
            if (s != "hit") break;
            cout << "You picked up " << card() << endl;
            p += card();
            cout << "New total " << p << endl;
        }
        if (p > 21) { cout << "Busted. House wins.\n"; l++; }
        else {
            cout << "The face down card was " << y << endl;
            if (d <= 16) { int c = card(); d += c; cout << "Dealer picked up " << c << endl; }
            cout << "Dealer finishes with " << d << endl;
            if (d > 21 || p > d) { cout << "You win!\n"; w++; }
            else if (d >= p) { cout << "House wins.\n"; l++; }
            else { cout << "Tie.\n"; t++; }
        }
        cout << "Another? ";
        cin >> s;
    } while (s == "y");
    cout << "You " << w << ", house " << l << ", ties " << t << endl;
}
