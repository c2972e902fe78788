#include <iostream>
#include <iomanip>
using namespace std;
int main() {
    int range = 150, odo = 0, opt = 0, x;
    double money = 0;
    cout << fixed;
    while (opt != 4) {
        cout << "\n+----------------+\n| [1] Drive      |\n| [2] Get gas    |\n| [3] Dashboard  |\n| [4] Exit       |\n+----------------+\nSelect an option: ";
        if (!(cin >> opt)) return 0;
        if (opt == 1) {
            cout << "How far? ";
            cin >> x;
            if (x <= range) {
                range -= x; odo += x;
                cout << "You drove " << x << " km and have " << setprecision(1) << range / 10.0 << " L left.\n";
            } else cout << "You would run out of gas!\n";
        }
        if (opt == 2) {
            cout << "How many liters? ";
            cin >> x;
            if (range + 10 * x <= 400) {
                range += 10 * x; money += 1.5 * x;
                cout << x << " liters comes to $" << setprecision(2) << 1.5 * x << endl;
            } else cout << "The tank would overflow!\n";
        }
        if (opt == 3) cout << "FUEL " << setprecision(1) << range / 10.0 << " L | ODO " << odo << " km\n";
        if (opt < 1 || opt > 4) cout << "That is not on the menu.\n";
    }
    cout << "Trip over. You went " << odo << " km and spent $" << setprecision(2) << money << ".\n";
}
