#include <iostream>
#include <iomanip>
#include <cmath>
using namespace std;

int main() {
    char again = 'y';
    cout << fixed << setprecision(2) << "Quadratic Root Finder" << endl;
    while (again == 'y') {
        int a, b, c;
        cout << "Enter a: "; cin >> a;
        cout << "Enter b: "; cin >> b;
        cout << "Enter c: "; cin >> c;
        int d = b*b - 4*a*c;
        double mid = -b / (2.0*a);
        double off = sqrt(abs(d)) / (2*abs(a));
        cout << "Discriminant: " << d << endl;
        if (d > 0)
            cout << "Two real roots: " << mid + off << " and " << mid - off << endl;
        else if (d == 0)
            cout << "One repeated root: " << mid << endl;
        else
            cout << "Two complex roots: " << mid << " + " << off << "i and " << mid << " - " << off << "i" << endl;
        cout << "Solve another? (y/n): ";
        cin >> again;
    }
    cout << "Goodbye." << endl;
}
