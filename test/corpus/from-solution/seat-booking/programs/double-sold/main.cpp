#include <iostream>
using namespace std;
int main() {
    int seat[4][5] = {}, o, r, s, cash = 0;
    do {
        cout << "\n1.Seats\n2.Buy\n3.Refund\n4.Total\n5.End\nEnter option: ";
        cin >> o;
        if (o == 1) {
            for (r = 1; r < 4; r++) {
                for (s = 1; s < 5; s++) cout << (seat[r][s] ? "X " : "O ");
                cout << endl;
            }
        } else if (o == 2 || o == 3) {
            cout << "Enter row: "; cin >> r;
            cout << "Enter seat: "; cin >> s;
            if (r < 1 || r > 3 || s < 1 || s > 4) { cout << "Seat doesn't exist\n"; continue; }
            int p = r == 1 ? 12 : 10;
            if (o == 2) { seat[r][s] = 1; cash += p; cout << "Ticket bought for $" << p << endl; }
            else { seat[r][s] = 0; cash -= p; cout << "Here is your $" << p << " back\n"; }
        } else if (o == 4) cout << "Total = $" << cash << endl;
        else if (o != 5) cout << "Not a valid option\n";
    } while (o != 5);
}
