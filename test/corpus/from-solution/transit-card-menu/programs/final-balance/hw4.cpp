#include <iomanip>
#include <iostream>
using namespace std;

int main() {
    const double BASE = 1.50, ZONE = 0.75;
    double money = 5, sum = 0;
    int numRides = 0, choice = 0, num;
    cout << setprecision(2) << fixed;
    while (choice != 4) {
        cout << "Options: (1) Top up  (2) Ride  (3) Balance  (4) Quit" << endl << "Enter choice: ";
        cin >> choice;
        if (choice < 1 || choice > 4) cout << "Oops, try again" << endl;
        if (choice == 1) {
            cout << "Enter whole dollars: ";
            cin >> num;
            if (num >= 1 && num <= 20) { money += num; cout << "Updated balance $" << money << endl; }
            else cout << "Error - amount not allowed" << endl;
        }
        if (choice == 2) {
            cout << "Enter the zones: ";
            cin >> num;
            double price = BASE + ZONE * num;
            if (price <= money) {
                money -= price; sum += price; numRides++;
                cout << "Ticket price $" << price << endl << "Updated balance $" << money << endl;
            } else cout << "Card declined, no ride" << endl;
        }
        if (choice == 3) cout << "Current balance $" << money << endl;
    }
    cout << "Number of rides: " << numRides << endl << "Money spent: $" << sum << endl << "Left on card: $" << money << endl;
}
