#include <iostream>
#include <string>
using namespace std;
class Hall {
    string rows[3] = {"OOOO", "OOOO", "OOOO"};
    int money = 0, r, s;
    int price(int i) { return i == 0 ? 12 : i == 1 ? 10 : 8; }
    bool pick() {
        cout << "Row #: "; cin >> r;
        cout << "Seat #: "; cin >> s;
        r--; s--;
        bool ok = r >= 0 && r < 3 && s >= 0 && s < 4;
        if (!ok) cout << "ERROR: seat out of range\n";
        return ok;
    }
public:
    void print() { for (int i = 0; i < 3; i++) cout << "Row " << i + 1 << "  " << rows[i] << "  ($" << price(i) << ")\n"; }
    void book() {
        if (!pick()) return;
        if (rows[r][s] == 'X') { cout << "ERROR: seat unavailable\n"; return; }
        rows[r][s] = 'X'; money += price(r);
        cout << "Booking succesful.\nCost: $" << price(r) << endl;
    }
    void cancel() {
        if (!pick()) return;
        if (rows[r][s] == 'O') { cout << "ERROR: no booking found\n"; return; }
        rows[r][s] = 'O'; money -= price(r);
        cout << "Booking removed.\nRefund: $" << price(r) << endl;
    }
    void report() { cout << "Revenue so far: $" << money << endl; }
};
int main() {
    Hall h;
    int c = 0;
    while (c != 5) {
        cout << "-------- MENU --------\n1 - Display seats\n2 - Book seat\n3 - Cancel seat\n4 - Revenue\n5 - Exit\nSelect: ";
        cin >> c;
        if (c == 1) h.print();
        else if (c == 2) h.book();
        else if (c == 3) h.cancel();
        else if (c == 4) h.report();
        else if (c == 5) cout << "Exiting...\n";
        else cout << "ERROR: unknown option\n";
    }
}
