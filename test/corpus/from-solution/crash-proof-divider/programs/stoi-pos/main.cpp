#include <iostream>
#include <iomanip>
#include <string>
using namespace std;
int fails = 0;
int getNumber(string what) {
    string s;
    cout << "Give me the " << what << ": ";
    while (getline(cin, s)) {
        try {
            size_t p;
            int n = stoi(s, &p);
            if (p != s.size()) throw 1;
            return n;
        } catch (...) {
            fails++;
            cout << "Whole numbers only please.\nGive me the " << what << ": ";
        }
    }
    exit(1);
}
int main() {
    double n = getNumber("numerator");
    double d = getNumber("denominator");
    while (d == 0) { cout << "Nice try, no dividing by zero.\n"; fails++; d = getNumber("denominator"); }
    cout << fixed << setprecision(2) << "Result: " << n / d << endl;
    cout << "Failed tries: " << fails << endl << "Thanks for using my calculator" << endl;
}
