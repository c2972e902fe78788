#include <iomanip>
#include <iostream>
#include <vector>
using namespace std;
void line(string l, double v) { cout << l << "\n    $" << fixed << setprecision(2) << v << "\n"; }
int main() {
    vector<double> cart;
    string r;
    cout << "/----------------\\\n|  Slice of Life |\n\\----------------/\n";
    while (true) {
        int s, t;
        cout << "1 - Small ($8.00)\n2 - Medium ($10.50)\n3 - Large ($13.25)\nYour selection: ";
        cin >> s;
        if (s > 3 || s < 1) { cout << "Sorry, invalid selction.\n"; continue; }
        cout << "Toppings wanted (max 5): "; cin >> t;
        while (t > 5 || t < 0) { cout << "Sorry, invalid number.\nToppings wanted (max 5): "; cin >> t; }
        double b[] = {8, 10.5, 13.25};
        cart.push_back(b[s - 1] + t * 1.25);
        line("Price of this pizza:", cart.back());
        cout << "Order another? [y/n] "; cin >> r;
        if (r == "n" || r == "N") break;
    }
    cout << "Need delivery? [y/n] "; cin >> r;
    double sub = 0;
    for (double p : cart) sub += p;
    double fee = (r == "y" || r == "Y") && sub < 30 ? 3 : 0;
    cout << "Number of pizzas:\n    " << cart.size() << "\n";
    line("Subtotal:", sub); line("Tax at 8%:", sub * .08); line("Delivery fee:", fee); line("To pay:", sub * 1.08 + fee);
}
