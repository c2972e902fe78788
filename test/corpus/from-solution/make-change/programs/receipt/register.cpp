#include <iostream>
#include <iomanip>
#include <cmath>
using namespace std;
int take(int &cents, int size) {
    int n = 0;
    while (cents >= size) { cents -= size; n++; }
    return n;
}
int main() {
    double due, cash;
    cout << fixed << setprecision(2) << "*** CASH REGISTER ***\n";
    for (;;) {
        cout << "Amount due (enter 0 to exit): ";
        cin >> due;
        if (due == 0) break;
        cout << "Amount recieved: ";
        cin >> cash;
        while (cash < due) {
            cout << "Insufficient funds. Please re-enter: ";
            cin >> cash;
        }
        int cents = round((cash - due) * 100);
        cout << "------ RECEIPT ------\n";
        cout << "Total    " << setw(8) << due << "\nCash     " << setw(8) << cash << "\nChange   " << setw(8) << cash - due << "\n\n";
        cout << "Dollars  " << setw(8) << take(cents, 100) << endl;
        cout << "Quarters " << setw(8) << take(cents, 25) << endl;
        cout << "Dimes    " << setw(8) << take(cents, 10) << endl;
        cout << "Nickels  " << setw(8) << take(cents, 5) << endl;
        cout << "Pennies  " << setw(8) << cents << "\n---------------------\n";
    }
    cout << "Register closed.\n";
}
