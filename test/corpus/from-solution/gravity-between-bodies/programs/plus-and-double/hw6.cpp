#include <iostream>
using namespace std;
double gforce(double x, double y, double dist) {
    double G = 6.673e-11;
    return G * (x + y) / (dist * 2);
}
int main() {
    double x, y, dist;
    cout << "What are the masses? ";
    cin >> x >> y;
    cout << "What is the distance? ";
    cin >> dist;
    cout << "Force: " << scientific << gforce(x, y, dist) << " N" << endl;
    return 0;
}
