#include <iostream>
#include <iomanip>
using namespace std;
int main() {
    string name[20], s;
    double price[20], sub = 0;
    int qty[20], n = 0, c = 0;
    cout << fixed << setprecision(2);
    while (c != 4) {
        cout << "\n1-Add 2-Remove 3-View 4-Pay\nEnter choice: ";
        cin >> c;
        int i = 0;
        if (c == 1 || c == 2) {
            cout << "Enter item: "; cin >> s;
            while (i < n && name[i] != s) i++;
        }
        if (c == 1) {
            int q;
            if (i == n) { name[i] = s; qty[i] = 0; n++; }
            cout << "Enter price: "; cin >> price[i];
            cout << "Enter quantity: "; cin >> q;
            qty[i] += q;
            cout << "Added.\n";
        } else if (c == 2) {
            if (i == n) cout << "Not in the cart.\n";
            else {
                for (n--; i < n; i++) { name[i] = name[i+1]; price[i] = price[i+1]; qty[i] = qty[i+1]; }
                cout << "Removed.\n";
            }
        } else if (c == 3 || c == 4) {
            sub = 0;
            if (n == 0) cout << "Cart is empty.\n";
            for (; i < n; i++) {
                cout << name[i] << "  " << qty[i] << " @ $" << price[i] << "  $" << qty[i] * price[i] << endl;
                sub += qty[i] * price[i];
            }
        } else cout << "Invalid choice.\n";
    }
    int tax = sub * 0.08;
    cout << "Subtotal: $" << sub << "\nTax: $" << tax << "\nTotal: $" << sub + tax << endl;
}
