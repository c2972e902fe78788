#include <iostream>
#include <iomanip>
using namespace std;

int showMenu() {
    int n = 5;
    cout << "------------------\n1 - Deposit\n2 - Withdraw\n3 - Apply 5% interest\n4 - Balance\n5 - Quit\n------------------\nEnter a number: ";
    cin >> n;
    return n;
}

int main() {
    double total = 1000.00, amt;
    cout << setprecision(2) << fixed << "Welcome to your savings account!\n";
    for (int n = showMenu(); n != 5; n = showMenu()) {
        if (n == 1) {
            cout << "Enter the amount: ";
            cin >> amt;
            total += amt;
            cout << "Done. Balance is now $" << total << endl;
        } else if (n == 2) {
            cout << "Enter the amount: ";
            cin >> amt;
            if (amt > total) { cout << "You can not overdraw your account!" << endl; continue; }
            total -= amt;
            cout << "Done. Balance is now $" << total << endl;
        } else if (n == 3) {
            double earned = total * 0.05;
            total += earned;
            cout << "Balance is now $" << total << " ($" << earned << " interest)" << endl;
        } else if (n == 4) cout << "Balance is $" << total << endl;
        else cout << "Invalid entry, try again." << endl;
    }
    cout << "You are leaving with $" << total << ". Come back soon!" << endl;
}
