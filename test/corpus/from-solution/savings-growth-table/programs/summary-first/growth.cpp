#include <iostream>
#include <iomanip>
#include <cmath>
using namespace std;

double after(double p, double r, int t)
{
    return p * pow(1 + r / 100, t);
}

int main()
{
    double p, r;
    int t;
    cout << "Principal?" << endl;
    cin >> p;
    cout << "Annual rate in %?" << endl;
    cin >> r;
    cout << "How many years?" << endl;
    cin >> t;
    cout << fixed << setprecision(2);
    cout << "Interest earned overall : $" << after(p, r, t) - p << endl;
    cout << "Ending balance : $" << after(p, r, t) << endl;
    cout << "YEAR\tBALANCE\t\tINTEREST" << endl;
    for (int k = 1; k <= t; k++)
        cout << k << "\t$" << after(p, r, k) << "\t\t$" << after(p, r, k) - after(p, r, k - 1) << endl;
    return 0;
}
