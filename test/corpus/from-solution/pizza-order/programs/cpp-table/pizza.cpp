#include <iomanip>
#include <iostream>
using namespace std;
int main() {
    cout << fixed << setprecision(2) << "Small(1) 8.00 | Medium(2) 10.50 | Large(3) 13.25\n";
    double sub = 0; int n = 0; char c;
    do {
        int s, t;
        while (cout << "size> " && cin >> s && (s < 1 || s > 3)) cout << "No such size\n";
        while (cout << "toppings> " && cin >> t && (t < 0 || t > 5)) cout << "Bad number of toppings\n";
        double p = (s == 3 ? 13.25 : s == 2 ? 10.5 : 8) + 1.25 * t;
        cout << "Pizza: " << p << " USD\nagain (y/n)> ";
        sub += p; n++;
        cin >> c;
    } while (toupper(c) == 'Y');
    cout << "delivery (y/n)> ";
    cin >> c;
    double fee = toupper(c) == 'Y' && sub < 30 ? 3 : 0;
    cout << "    Pizzas  Subtotal       Tax  Delivery     Total\n";
    cout << setw(10) << n << setw(10) << sub << setw(10) << sub * .08 << setw(10) << fee << setw(10) << sub * 1.08 + fee << endl;
}
