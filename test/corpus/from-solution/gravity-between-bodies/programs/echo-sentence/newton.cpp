#include <iostream>
using namespace std;
const double G = 6.673e-11;
double attraction(double m1, double m2, double d)
{
    double f;
    f = G*m1*m2/(d*d);
    return f;
}
int main()
{
    double m1, m2, d;
    cout << "Enter both masses in kg: ";
    cin >> m1 >> m2;
    cout << "Enter distance in meters: ";
    cin >> d;
    cout << "Bodies of " << m1 << " kg and " << m2 << " kg, " << d << " m apart, atract with ";
    cout.setf(ios::scientific);
    cout.precision(4);
    cout << attraction(m1,m2,d) << " newtons\n";
}
