#include <iostream>
using namespace std;

bool deposit(int &balance) {
    int d;
    cout << "Deposit how much? ";
    cin >> d;
    if (d <= 0) {
        cout << "Invalid amount!\n";
        return false;
    }
    balance += d;
    cout << "Success! Deposited $" << d << ". Balance is now $" << balance << "\n";
    return true;
}

bool withdraw(int &balance) {
    int w;
    cout << "Withdraw how much? ";
    cin >> w;
    if (w <= 0) cout << "Invalid amount!\n";
    else if (w % 20 != 0) cout << "Must be a multiple of 20!\n";
    else if (w + 2 > balance) cout << "Insufficient funds!\n";
    else {
        balance = balance - w - 2;
        cout << "Success! Withdrew $" << w << " plus a $2 fee. Balance is now $" << balance << "\n";
        cout << "Please take your cash.\n";
        return true;
    }
    return false;
}

int main() {
    int balance = 200, count = 0, pick = 0;
    cout << "Welcome to my ATM program\n";
    while (cin && pick != 4) {
        cout << "==================\n1 - Balance\n2 - Deposit\n3 - Withdraw\n4 - Quit\n> ";
        cin >> pick;
        if (pick == 1) cout << "Balance: $" << balance << "\n";
        else if (pick == 2) { if (deposit(balance)) count++; }
        else if (pick == 3) { if (withdraw(balance)) count++; }
        else if (pick != 4) cout << "Invalid choice!\n";
    }
    cout << "----- RECEIPT -----\nTransactions: " << count << "\nFinal balance: $" << balance << "\n";
}
