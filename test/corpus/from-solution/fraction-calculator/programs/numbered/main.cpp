#include <cstdlib>
#include <iostream>
using namespace std;
struct Frac { int n, d; };
Frac read(string which) {
    Frac f;
    cout << which << " numerator = "; cin >> f.n;
    cout << which << " denominator = "; cin >> f.d;
    return f;
}
int hcf(int a, int b) { return b == 0 ? a : hcf(b, a % b); }
int main() {
    int good = 0, tried = 0;
    char op, yn;
    do {
        cout << "--- Problem " << ++tried << " ---\n";
        Frac x = read("Left");
        cout << "Sign = "; cin >> op;
        Frac y = read("Right"), r = {0, x.d * y.d};
        string err;
        if (r.d == 0) err = "zero in a denominator";
        else if (op == '+') r.n = x.n * y.d + y.n * x.d;
        else if (op == '-') r.n = x.n * y.d - y.n * x.d;
        else if (op == '*') r.n = x.n * y.n;
        else if (op != '/') err = "unsupported sign";
        else if (y.n == 0) err = "division by zero";
        else r = {x.n * y.d, x.d * y.n};
        if (err != "") cout << "[ERROR] " << err << endl;
        else {
            int h = hcf(abs(r.n), abs(r.d)) * (r.d < 0 ? -1 : 1);
            cout << "Simplified: " << r.n / h << (r.d == h ? "" : "/" + to_string(r.d / h)) << endl;
            good++;
        }
        cout << "Run again? [y/n] "; cin >> yn;
    } while (yn == 'y');
    cout << "Successful: " << good << "\nErrors: " << tried - good << endl;
}
