#include <iostream>
#include <iomanip>
using namespace std;

struct Savings { double balance = 1000, in = 0, out = 0, interest = 0; };

int main() {
    Savings s;
    char key = ' ';
    cout << fixed << showpoint << setprecision(2);
    while (key != '5') {
        cout << "\nMain Menu\n\t1. Deposit\n\t2. Withdraw\n\t3. Add Interest\n\t4. Display Balance\n\t5. Quit\nChoice: ";
        string line;
        if (!(cin >> line)) break;
        key = line.size() == 1 ? line[0] : '?';
        double x;
        switch (key) {
        case '1':
            cout << "Deposit: $";
            cin >> x;
            s.balance += x; s.in += x;
            cout << "Updated balance: $ " << s.balance << "\n";
            break;
        case '2':
            cout << "Withdraw: $";
            cin >> x;
            if (s.balance < x) cout << "Transaction declined: not enough funds\n";
            else { s.balance -= x; s.out += x; cout << "Updated balance: $ " << s.balance << "\n"; }
            break;
        case '3':
            x = s.balance * .05;
            s.balance += x; s.interest += x;
            cout << "Interest paid: $ " << x << "\nUpdated balance: $ " << s.balance << "\n";
            break;
        case '4': cout << "Current balance: $ " << s.balance << "\n"; break;
        case '5': break;
        default: cout << "ERROR: invalid choice\n";
        }
    }
    cout << "STATEMENT\nTotal deposits: $ " << s.in << "\nTotal withdrawals: $ " << s.out << "\nTotal interest: $ " << s.interest << "\nFinal balance: $ " << s.balance << "\n";
}
