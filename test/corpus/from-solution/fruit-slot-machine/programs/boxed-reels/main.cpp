#include <iomanip>
#include <iostream>
#include <random>
#include <string>
using namespace std;

string spinReel(mt19937 &engine) {
    static const string faces[6] = {"Bar", "Bell", "Cherry", "Melon", "Orange", "Plum"};
    uniform_int_distribution<> pick(0, 5);
    return faces[pick(engine)];
}

int multiplier(string r[3]) {
    if (r[0] == r[1] && r[1] == r[2]) return 10;
    if (r[0] != r[1] && r[1] != r[2] && r[0] != r[2]) return 0;
    return 2;
}

int main() {
    mt19937 engine(random_device{}());
    int credit = 50, wagered = 0, paid = 0;
    char choice;
    cout << "########## SUPER SLOTS ##########\n";
    cout << "Credit: $" << credit << "\n";
    do {
        int wager;
        cout << "Place your wager (1-" << credit << "): ";
        cin >> wager;
        while (wager < 1 || wager > credit) {
            cout << "That wager is not allowed. Try again: ";
            cin >> wager;
        }
        string r[3];
        cout << "+--------+--------+--------+\n|";
        for (int i = 0; i < 3; i++) {
            r[i] = spinReel(engine);
            cout << " " << left << setw(7) << r[i] << "|";
        }
        cout << "\n+--------+--------+--------+\n";
        int pay = wager * multiplier(r);
        if (pay > 0) cout << "WINNER! Payout: $" << pay << "\n";
        else cout << "Sorry, no payout.\n";
        credit = credit - wager + pay;
        wagered += wager;
        paid += pay;
        cout << "Credit: $" << credit << "\n";
        if (credit == 0) {
            cout << "GAME OVER - all your credit is gone\n";
            choice = 'n';
        } else {
            cout << "Continue [y/n]: ";
            cin >> choice;
        }
    } while (choice == 'y' || choice == 'Y');
    cout << "------------ RECEIPT ------------\n";
    cout << "Wagered ....... $" << wagered << "\n";
    cout << "Paid out ...... $" << paid << "\n";
}
