#include <iomanip>
#include <iostream>
using namespace std;

int main() {
    const double rates[] = {40, 20, 30};
    int sold = 0, choice, months;
    double total = 0;
    cout << fixed << setprecision(2);
    while (true) {
        cout << "1. Adult ($40 a month)\n2. Child ($20 a month)\n3. Senior ($30 a month)\n4. Quit\nEnter your choice: ";
        if (!(cin >> choice) || choice == 4) break;
        if (choice < 1 || choice > 4) { cout << "Invalid choice.\n"; continue; }
        cout << "How many months? ";
        if (!(cin >> months)) break;
        if (months < 1 || months > 24) { cout << "Invalid months.\n"; continue; }
        double charge = rates[choice - 1] * months * (months >= 12 ? 0.9 : 1.0);
        cout << "Charge: $" << charge << "\n";
        sold++;
        total += charge;
    }
    cout << "Memberships sold: " << sold << "\nTotal: $" << total << "\n";
}
