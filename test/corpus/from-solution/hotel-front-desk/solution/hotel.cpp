#include <iostream>
#include <string>
using namespace std;

int main() {
    string guest[6];
    int nights[6] = {0}, income = 0, choice, room;
    cout << "Front desk\n";
    while (true) {
        cout << "1) Check in\n2) Check out\n3) List rooms\n4) Quit\nChoice: ";
        if (!(cin >> choice) || choice == 4) break;
        if (choice == 1 || choice == 2) {
            cout << "Room: ";
            cin >> room;
            if (room < 1 || room > 5) cout << "No such room.\n";
            else if (choice == 1 && nights[room]) cout << "That room is occupied.\n";
            else if (choice == 1) {
                cout << "Guest name: ";
                cin >> guest[room];
                cout << "Nights: ";
                cin >> nights[room];
                cout << "Guest checked in.\n";
            } else if (!nights[room]) cout << "That room is empty.\n";
            else {
                int bill = (nights[room] - (nights[room] >= 7)) * (room <= 3 ? 80 : 120);
                cout << guest[room] << " owes $" << bill << ".\n";
                income += bill;
                nights[room] = 0;
            }
        } else if (choice == 3) {
            for (int r = 1; r <= 5; r++) cout << "Room " << r << ": " << (nights[r] ? guest[r] : "vacant") << "\n";
        } else cout << "Invalid choice.\n";
    }
    cout << "Total income: $" << income << "\n";
}
