#include <iostream>
#include <random>
#include <string>
using namespace std;
mt19937 engine(random_device{}());
void toss(string label, int cents, int &bank) {
    bernoulli_distribution fair(0.5);
    bool up = fair(engine);
    cout << label << (up ? "HEADS" : "TAILS") << '\n';
    if (up) bank += cents;
}
int main() {
    int victories = 0, defeats = 0;
    string reply;
    do {
        cout << "======== GAME " << victories + defeats + 1 << " ========\n";
        int bank = 0;
        while (bank < 100) {
            toss("Quarter.... ", 25, bank);
            toss("Dime....... ", 10, bank);
            toss("Nickel..... ", 5, bank);
            cout << "Balance.... " << bank << " / 100\n--------\n";
        }
        if (bank == 100) { ++victories; cout << "*** YOU WIN ***\n"; }
        else { ++defeats; cout << "*** YOU LOSE ***\nAmount over: " << bank - 100 << " cents\n"; }
        cout << "Enter y to replay or n to exit: ";
        cin >> reply;
    } while (reply == "y");
    cout << "Played: " << victories + defeats << "\nWon: " << victories << "\nLost: " << defeats << '\n';
}
