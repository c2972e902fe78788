#include <iomanip>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

struct Entry { string name; int qty; double price; };

int main() {
    vector<Entry> v;
    cout << fixed << setprecision(2);
    int pick;
    do {
        cout << "MAIN MENU\n (1) Add\n (2) Remove\n (3) List\n (4) Total\n (5) Quit\nSelect: ";
        if (!(cin >> pick)) break;
        if (pick == 1 || pick == 2) {
            Entry e;
            cout << "Name? ";
            cin >> e.name;
            cout << "Quantity? ";
            cin >> e.qty;
            size_t i = 0;
            while (i < v.size() && v[i].name != e.name) i++;
            if (pick == 1) {
                cout << "Price? ";
                cin >> e.price;
                if (e.qty < 1 || e.price < 0) { cout << "Cannot add that.\n"; continue; }
                if (i == v.size()) v.push_back(e);
                else { v[i].qty += e.qty; v[i].price = e.price; }
                cout << "Quantity of " << e.name << " is now " << v[i].qty << "\n";
            } else {
                if (i == v.size() || e.qty < 1 || e.qty > v[i].qty) { cout << "Cannot remove that.\n"; continue; }
                v[i].qty -= e.qty;
                cout << "Quantity of " << e.name << " is now " << v[i].qty << "\n";
                if (!v[i].qty) v.erase(v.begin() + i);
            }
        } else if (pick == 3) {
            cout << (v.empty() ? "Empty inventory.\n" : "Item\tQty\tEach\tValue\n");
            for (Entry e : v) cout << e.name << "\t" << e.qty << "\t" << e.price << "\t" << e.qty * e.price << "\n";
        } else if (pick == 4) {
            int n = 0;
            double t = 0;
            for (Entry e : v) { n += e.qty; t += e.qty * e.price; }
            cout << "There are " << n << " units with a total value of " << t << "\n";
        } else if (pick == 5) cout << "Good bye\n";
        else cout << "Unknown selection.\n";
    } while (pick != 5);
}
