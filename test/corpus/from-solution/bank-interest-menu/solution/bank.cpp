#include <iomanip>
#include <iostream>
using namespace std;

int main() {
    double balance = 1000, amount;
    int choice;
    cout << fixed << setprecision(2);
    while (true) {
        cout << "1. Deposit\n2. Withdraw\n3. Add interest\n4. Show balance\n5. Quit\nYour choice: ";
        if (!(cin >> choice) || choice == 5) break;
        if (choice == 1) {
            cout << "Amount to deposit: ";
            cin >> amount;
            balance += amount;
            cout << "New balance: $" << balance << "\n";
        } else if (choice == 2) {
            cout << "Amount to withdraw: ";
            cin >> amount;
            if (amount > balance) cout << "Insufficient funds.\n";
            else {
                balance -= amount;
                cout << "New balance: $" << balance << "\n";
            }
        } else if (choice == 3) {
            double interest = balance * 0.05;
            balance += interest;
            cout << "Interest earned: $" << interest << "\nNew balance: $" << balance << "\n";
        } else if (choice == 4) cout << "Balance: $" << balance << "\n";
        else cout << "Invalid choice.\n";
    }
    cout << "Final balance: $" << balance << "\n";
}
