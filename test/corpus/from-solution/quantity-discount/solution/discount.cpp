#include <cmath>
#include <iomanip>
#include <iostream>
using namespace std;

int main() {
    double price;
    int quantity;
    cout << "Price of one item: ";
    cin >> price;
    cout << "Quantity: ";
    cin >> quantity;
    int percent = quantity >= 50 ? 30 : quantity >= 20 ? 20 : quantity >= 10 ? 10 : 0;
    long subtotal = lround(price * 100) * quantity;
    long discount = (subtotal * percent + 50) / 100;
    long tax = ((subtotal - discount) * 7 + 50) / 100;
    cout << fixed << setprecision(2);
    cout << "Subtotal: $" << subtotal / 100.0 << endl;
    cout << "Discount: $" << discount / 100.0 << endl;
    cout << "Sales tax: $" << tax / 100.0 << endl;
    cout << "Total due: $" << (subtotal - discount + tax) / 100.0 << endl;
    return 0;
}
