#include <iostream>
#include <vector>
#include <cstdlib>
#include <ctime>
using namespace std;
int main() {
    srand(time(0));
    int secretNum = rand() % 30 + 1, coins = 12, g;
    vector<int> tried;
    bool found = false;
    while (!found && coins != 0) {
        cout << "---------------------\n Over  = 3 coins\n Under = 2 coins\n---------------------\n";
        cout << "Please enter a number: ";
        cin >> g;
        if (g >= 1 && g <= 30) {
            tried.push_back(g);
            if (g == secretNum) found = true;
            else {
                if (g > secretNum) { cout << "Your guess is too high\n"; coins -= 3; }
                else { cout << "Your guess is too low\n"; coins -= 2; }
                if (coins < 0) coins = 0;
                cout << "Coins remaining = " << coins << "\n";
            }
        } else cout << "That is not in the range\n";
    }
    if (found) cout << "Congradulations! You keep " << coins << " coins\n";
    else cout << "You ran out of coins, the secret number was " << secretNum << "\n";
    cout << "You tried:";
    for (int t : tried) cout << " " << t;
    cout << endl;
}
