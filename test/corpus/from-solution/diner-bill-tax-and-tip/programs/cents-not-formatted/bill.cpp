#include <iostream>
using namespace std;
int main() {
    double price, pct;
    cout << "Price of the meal: ";
    cin >> price;
    cout << "Tip percentage: ";
    cin >> pct;
    cout << "Tax: $" << price*0.07 << endl;
    cout << "Tip: $" << price*pct/100 << endl;
    cout << "Total: $" << price + price*0.07 + price*pct/100 << endl;
}
