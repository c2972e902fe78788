#include <iostream>
#include <iomanip>
#include <vector>
using namespace std;

int main() {
    vector<bool> used(7, false);
    int option = 0, num, total = 0;
    cout << "Airport Shuttle" << endl;
    while (option != 5) {
        cout << "1. Book\n2. Cancel\n3. List free seats\n4. Sales\n5. Quit\nOption: ";
        cin >> option;
        switch (option) {
            case 1:
                cout << "Enter a seat: ";
                cin >> num;
                if (num < 1 || num > 6) cout << "Seat out of range." << endl;
                else if (used[num]) cout << "Already taken." << endl;
                else { used[num] = true; total++; cout << "Booking confirmed." << endl; }
                break;
            case 2:
                cout << "Enter a seat: ";
                cin >> num;
                if (num < 1 || num > 6) cout << "Seat out of range." << endl;
                else if (!used[num]) cout << "That seat is not booked." << endl;
                else { used[num] = false; total--; cout << "Booking cancelled." << endl; }
                break;
            case 3:
                cout << (total == 6 ? "The bus is full." : "These seats are free:");
                for (int i = 1; i <= 6; i++) if (!used[i]) cout << " " << i;
                cout << endl;
                break;
            case 4:
                cout << "Booked: " << total << endl;
                cout << "Value: $" << fixed << setprecision(2) << total * 12.5 << endl;
            case 5:
                cout << "See you next time." << endl;
                return 0;
            default:
                cout << "Invalid option." << endl;
        }
    }
}
