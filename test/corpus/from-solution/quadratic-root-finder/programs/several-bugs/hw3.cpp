#include <iostream>
#include <cmath>
using namespace std;
int main() {
    double a, b, c;
    char r;
    do {
        cout << "First number (a): "; cin >> a;
        cout << "Second number (b): "; cin >> b;
        cout << "Third number (c): "; cin >> c;
        double d = b*b - 4*a*c;
        cout << "discriminant " << d << endl;
        if (d >= 0)
            cout << "two real roots " << (b + sqrt(d))/(2*a) << " and " << (b - sqrt(d))/(2*a) << endl;
        else if (d == 0)
            cout << "one repeated root " << -b/(2*a) << endl;
        else {
            double q = sqrt(d)/(2*fabs(a));
            cout << "two complex roots " << -b/(2*a) << " + " << q << "i and " << -b/(2*a) << " - " << q << "i" << endl;
        }
        cout << "run again? "; cin >> r;
    } while (r == 'y');
}
