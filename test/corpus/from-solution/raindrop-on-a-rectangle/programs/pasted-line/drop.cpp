#include <iostream>
#include <iomanip>
#include <cmath>
#include <cstdlib>
#include <ctime>
using namespace std;
int main(){
    double width, height;
    srand(time(0));
    cout << "Enter width: ";
    cin >> width;
    cout << "Enter height: ";
    cin >> height;
    double x = (double)rand() / RAND_MAX * width - width / 2;
    double y = (double)rand() / RAND_MAX * width - width / 2;
    cout << fixed << setprecision(2) << "(" << x << ", " << y << ")" << endl;
    cout << "distance is " << sqrt(x*x + y*y) << endl;
}
