#include <iostream>
#include <iomanip>
using namespace std;

int main() {
    double cost, rate;
    cout << fixed << showpoint << setprecision(2);
    cout << "Welcome to the diner!\nCost of your meal: ";
    cin >> cost;
    double tax = cost * 0.07;
    cout << "The sales tax is $" << tax << endl;
    cout << "Now enter a tip percent (ex. 15): ";
    cin >> rate;
    double tip = cost * rate / 100;
    cout << "The tip is $" << tip << endl;
    cout << "The total bill is $" << cost + tax + tip << endl;
}
