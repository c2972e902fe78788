#include <cmath>
#include <iomanip>
#include <iostream>
using namespace std;

int main() {
    const double TAX_RATE = 0.07;
    double cost;
    int units, pct = 0;
    cout << "Welcome to Bulk Mart!\nHow much does one item cost? ";
    cin >> cost;
    cout << "How many are you buying? ";
    cin >> units;
    if (units >= 10 && units <= 19) pct = 10;
    else if (units >= 20 && units <= 49) pct = 20;
    else if (units >= 50) pct = 30;
    if (pct > 0) cout << "Congratulations, you get " << pct << "% off!\n";
    else cout << "Sorry, this order is too small for a discount.\n";
    double before = cost * units, saved = round(before * pct) / 100;
    double after = before - saved;
    double tax = round(after * TAX_RATE * 100) / 100;
    cout << fixed << setprecision(2);
    cout << "Cost before discount: $" << before << "\nYou save: $" << saved;
    cout << "\nCost after discount: $" << after << "\nTax: $" << tax;
    cout << "\nYou owe: $" << after + tax << endl;
}
