#include <cctype>
#include <iostream>
#include <random>
#include <string>
using namespace std;
int main() {
    random_device rd;
    mt19937 mt(rd());
    uniform_int_distribution<> d6(1, 6);
    int bank = 100, wins = 0, losses = 0, stake;
    cout << "$$$$$$$$$$$$$$$$$\n$    CHO-HAN    $\n$$$$$$$$$$$$$$$$$\n";
    do {
        cout << "Coins: " << bank << "\nPlace your bet: ";
        while (cin >> stake && (stake < 0 || stake > bank)) cout << "Invalid amount! Place your bet: ";
        if (!cin || stake == 0) break;
        string pick;
        cout << "Your call (cho/han): ";
        cin >> pick;
        int a = d6(mt), b = d6(mt);
        cout << "+---+ +---+\n| " << a << " | | " << b << " |\n+---+ +---+\n";
        bool saidEven = tolower(pick[0]) == 'c';
        if (saidEven == (a % 2 == b % 2)) {
            int cut = stake / 10;
            cout << "WINNER! After a fee of " << cut << " you gain " << stake - cut << ".\n";
            bank += stake - cut;
            wins++;
        } else {
            cout << "Sorry, the house wins this one.\n";
            bank -= stake;
            losses++;
        }
    } while (bank > 0);
    if (bank <= 0) cout << "BANKRUPT!\n";
    cout << "You finished with " << bank << " coins.\nRecord: " << wins << " won, " << losses << " lost\n";
}
