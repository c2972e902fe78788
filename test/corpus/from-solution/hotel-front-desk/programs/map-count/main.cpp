#include <iostream>
#include <map>
using namespace std;
struct Stay { string name; int n; };
int main() {
    map<int, Stay> h;
    int total = 0, c = 0, r;
    while (c != 4) {
        cout << "-----------\n1 - Check In\n2 - Check Out\n3 - Room List\n4 - Quit\n> ";
        cin >> c;
        if (c == 3) {
            for (r = 1; r < 6; r++) cout << "Room " << r << " ... " << (h.count(r) ? h[r].name : "FREE") << endl;
            cout << 5 - h.size() << " rooms free" << endl;
        } else if (c == 1 || c == 2) {
            cout << "Enter room #: "; cin >> r;
            if (r > 5 || r < 1) cout << "ERROR: bad room number\n";
            else if (c == 1) {
                if (h.count(r)) { cout << "ERROR: room in use\n"; continue; }
                cout << "Enter name: "; cin >> h[r].name;
                cout << "Enter nights: "; cin >> h[r].n;
                cout << "Check in complete\n";
            } else if (h.count(r)) {
                int price = r >= 4 ? 120 : 80, due = price * h[r].n;
                if (h[r].n >= 7) due -= price;
                cout << "Charge $" << due << " to " << h[r].name << endl;
                total += due;
                h.erase(r);
            } else cout << "ERROR: room not in use\n";
        } else if (c != 4) cout << "ERROR: unknown option\n";
    }
    cout << "Income = $" << total << endl;
}
