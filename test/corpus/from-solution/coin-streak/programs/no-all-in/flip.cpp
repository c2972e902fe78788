#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;
int main() {
    srand(time(0));
    int purse = 100, bet;
    char guess;
    while (purse > 0) {
        cout << "Purse: $" << purse << endl << "Enter your bet, 0 to quit: ";
        cin >> bet;
        if (bet == 0) { cout << "Bye! Final purse $" << purse << endl; return 0; }
        if (bet > 0 && bet < purse) {
            cout << "h or t: ";
            cin >> guess;
            char coin = rand() % 3 == 1 ? 'h' : 't';
            cout << (coin == 'h' ? "Heads" : "Tails") << " came up. ";
            if (coin == guess) { purse += bet; cout << "You win." << endl; }
            else { purse -= bet; cout << "You lose." << endl; }
        } else cout << "Bad bet!" << endl;
    }
    cout << "You're broke!" << endl;
}
