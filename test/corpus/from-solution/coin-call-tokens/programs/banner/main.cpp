#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;
int main() {
    srand(time(NULL));
    int bank = 3, n = 0;
    char pick;
    cout << "$$$ COIN TOSS $$$\nYou begin with 3 tokens.\n";
    do {
        cout << "\n(h)eads\n(t)ails\n(q)uit\nSelect: ";
        cin >> pick;
        if (pick != 'q') {
            char coin = rand() % 2 == 0 ? 'h' : 't';
            n++;
            cout << "Flipping... " << (coin == 'h' ? "HEADS" : "TAILS") << "!\n";
            if (coin == pick) { cout << "Good call!\n"; bank++; }
            else { cout << "Bad call!\n"; bank--; }
            cout << "Balance: " << bank << endl;
        }
    } while (pick != 'q' && bank > 0);
    if (bank == 0) cout << "You are broke!\n";
    cout << "Final balance: " << bank << "\nTosses: " << n << endl;
}
