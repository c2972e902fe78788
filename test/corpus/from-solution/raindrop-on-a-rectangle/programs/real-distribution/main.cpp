#include <iostream>
#include <iomanip>
#include <random>
#include <cmath>
using namespace std;

int main() {
    double w, h;
    cout << "Please enter the width of the rectangle: ";
    cin >> w;
    cout << "Please enter the height of the rectangle: ";
    cin >> h;
    random_device rd;
    mt19937 mt(rd());
    uniform_real_distribution<double> dx(-w/2, w/2);
    uniform_real_distribution<double> dy(-h/2, h/2);
    double x = dx(mt), y = dy(mt);
    cout << fixed << setprecision(4);
    cout << "Point: [" << x << ", " << y << "]\n";
    cout << "It is " << hypot(x, y) << " units away from center.\n";
}
