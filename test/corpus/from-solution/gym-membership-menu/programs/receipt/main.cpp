#include <iostream>
#include <iomanip>
using namespace std;
int main() {
    int pick = 0, months, members = 0;
    double sales = 0;
    cout << fixed << setprecision(2);
    while (pick != 4) {
        cout << "\n\tHEALTH CLUB MENU\n1. Adult\t$40/mo\n2. Child\t$20/mo\n3. Senior\t$30/mo\n4. Quit\nSelect an option: ";
        cin >> pick;
        if (pick >= 1 && pick <= 3) {
            cout << "For how many months? ";
            cin >> months;
            if (months >= 1 && months <= 24) {
                double sub = months * (pick == 1 ? 40.0 : pick == 2 ? 20.0 : 30.0);
                double off = months >= 12 ? sub / 10 : 0;
                cout << "Subtotal:   $" << sub << "\nDiscount:   $" << off << "\nAmount due: $" << sub - off << endl;
                sales += sub - off;
                members++;
            } else cout << "Months must be from 1 to 24." << endl;
        } else if (pick != 4) cout << "The valid choices are 1 through 4." << endl;
    }
    cout << "Members signed up: " << members << "\nTotal sales: $" << sales << endl;
}
