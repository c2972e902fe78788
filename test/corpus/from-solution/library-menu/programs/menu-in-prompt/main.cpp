#include <iostream>
#include <iomanip>
using namespace std;
string names[4] = {"Dracula", "Frankenstein", "Kidnapped", "Ivanhoe"};
bool avail[4] = {true, true, true, true};
int get(string q) { int x = 5; cout << q; cin >> x; return x; }
double fee(int d) {
    if (d <= 7) return d * .25;
    if (d >= 24) return 10;
    return 7 * .25 + (d - 7) * .5;
}
int main() {
    int m;
    while ((m = get("Select (1=list, 2=borrow, 3=return, 4=fine, 5=quit): ")) != 5) {
        if (m < 1 || m > 5) cout << "ERROR: enter 1-5" << endl;
        if (m == 1)
            for (int i = 0; i < 4; i++) cout << "Book " << i + 1 << ": " << names[i] << ", Available: " << (avail[i] ? "Yes" : "No") << endl;
        if (m == 2) {
            int k = get("Book #: ") - 1;
            cout << names[k] << (avail[k] ? " is now yours." : " is unavailable.") << endl;
            avail[k] = false;
        }
        if (m == 3) {
            int k = get("Book #: ") - 1;
            cout << names[k] << (avail[k] ? " wasnt borrowed." : " has been checked in.") << endl;
            avail[k] = true;
        }
        if (m == 4) {
            double f = fee(get("Days: "));
            cout << "Amount due: " << fixed << setprecision(2) << f << " dollars" << endl;
        }
    }
    cout << "Exiting..." << endl;
}
