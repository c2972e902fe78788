#include <iostream>
#include <iomanip>
using namespace std;
int main() {
    double cost, paid;
    cout << "Item cost (0 stops): ";
    cin >> cost;
    while (cost != 0) {
        cout << "You pay: ";
        cin >> paid;
        while (paid < cost) { cout << "Need more money!\nYou pay: "; cin >> paid; }
        int cents = (paid - cost) * 100 + 0.5;
        cout << "You get back $" << fixed << setprecision(2) << paid - cost << endl;
        cout << cents / 100 << " dollars\n" << cents % 100 / 25 << " quarters\n" << cents % 25 / 10 << " dimes\n";
        cout << cents % 10 / 5 << " nickels\n" << cents % 5 << " pennies\n";
        cout << "Item cost (0 stops): ";
        cin >> cost;
    }
}
