#include <iomanip>
#include <iostream>
using namespace std;
int main() {
    double b[] = {8, 10.5, 13.5}, sub = 0;
    int n = 0, s, t; char c;
    cout << fixed << setprecision(2) << "1 Small $8.00\n2 Medium $10.50\n3 Large $13.25\n";
    do {
        while (cout << "Size please: " && cin >> s && (s < 1 || s > 3)) cout << "Try again\n";
        while (cout << "Toppings please: " && cin >> t && (t <= 0 || t > 5)) cout << "Try again\n";
        double p = b[s - 1] + t * 1.25;
        cout << "Your pizza: $" << p << "\nMore? (y/n) ";
        sub += p; n++;
        cin >> c;
    } while (tolower(c) == 'y');
    cout << "Delivery? (y/n) "; cin >> c;
    double fee = tolower(c) == 'y' && sub < 30 ? 3 : 0;
    cout << "Pizzas bought: " << n << "\nSub total: $" << sub << "\nTax: $" << sub * .08 << "\nDelivery fee: $" << fee << "\nFinal price: $" << sub * 1.08 << endl;
}
