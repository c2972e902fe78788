#include <iostream>
#include <iomanip>
using namespace std;

void convert(bool fromC) {
    double t;
    cout << "How many degrees " << (fromC ? "C" : "F") << "? ";
    cin >> t;
    double out = fromC ? t * 9 / 5 + 32 : (t - 32) * 5 / 9;
    cout << out << (fromC ? " F" : " C") << " is the same as " << t << (fromC ? " C" : " F") << "\n";
    if ((fromC ? t : out) < 0) cout << "Brr, thats below freezing!\n";
}

void table() {
    int a, b;
    cout << "Table starts at? ";
    cin >> a;
    cout << "Table ends at? ";
    cin >> b;
    for (int i = 0; i <= (b - a) / 5; i++) cout << "C: " << a + 5 * i << "  F: " << (a + 5 * i) * 1.8 + 32 << "\n";
}

int main() {
    cout << fixed << setprecision(1);
    int n;
    while (true) {
        cout << "\nPress 1 for C to F\nPress 2 for F to C\nPress 3 for a table\nPress 4 to quit\nOption: ";
        if (!(cin >> n) || n == 4) break;
        if (n == 1 || n == 2) convert(n == 1);
        else if (n == 3) table();
        else cout << "Unknown option.\n";
    }
    cout << "Thanks for using my converter\n";
}
