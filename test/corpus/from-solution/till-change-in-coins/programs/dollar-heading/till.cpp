#include <iostream>
#include <iomanip>
#include <string>
using namespace std;

void give(int &left, int worth, string one, string many)
{
    int k = left / worth;
    left %= worth;
    if (k == 1) cout << " - " << k << " " << one << endl;
    if (k > 1) cout << " - " << k << " " << many << endl;
}

int main()
{
    int money;
    cout << "Please enter the amount (in cents): ";
    cin >> money;
    if (money < 0)
        cout << "Error: amount is below zero." << endl;
    else if (money == 0)
        cout << "You get no change." << endl;
    else {
        cout << "Change for $" << fixed << setprecision(2) << money / 100.0 << " is" << endl;
        give(money, 100, "dollar", "dollars");
        give(money, 25, "quarter", "quarters");
        give(money, 10, "dime", "dimes");
        give(money, 5, "nickel", "nickels");
        give(money, 1, "penny", "pennies");
    }
    cout << "Thank you, come again" << endl;
    return 0;
}
