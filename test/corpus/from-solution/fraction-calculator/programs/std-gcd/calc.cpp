#include <iostream>
#include <numeric>
using namespace std;
int main() {
    int a, b, c, d, done = 0;
    char op, more;
    do {
        cout << "First numerator: "; cin >> a;
        cout << "First denominator: "; cin >> b;
        cout << "Operator: "; cin >> op;
        cout << "Second numerator: "; cin >> c;
        cout << "Second denominator: "; cin >> d;
        if (!b || !d) cout << "Error: a denominator is zero.\n";
        else if (string("+-*/").find(op) == string::npos) cout << "Error: unknown operator.\n";
        else if (op == '/' && !c) cout << "Error: cannot divide by zero.\n";
        else {
            if (op == '/') swap(c, d);
            if (op == '-') c = -c;
            int n = op == '+' || op == '-' ? a * d + b * c : a * c, m = b * d;
            if (m < 0) { n = -n; m = -m; }
            int g = gcd(n, m);
            cout << "Result: " << n / g;
            if (m != g) cout << "/" << m / g;
            cout << endl;
            done++;
        }
        cout << "Again (y/n)? "; cin >> more;
    } while (more == 'y');
    cout << "Calculations done: " << done << endl;
}
