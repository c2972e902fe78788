#include <iostream>
#include <iomanip>
#include <cstdlib>
#include <ctime>
using namespace std;

const int SIDES = 6;

int main() {
    srand(static_cast<unsigned>(time(nullptr)));
    int numRolls, counter[13] = {}, numDoubles = 0, mode = 2;
    cout << "Two Dice Experiment\nHow many rolls would you like? ";
    cin >> numRolls;
    while (numRolls < 10 || numRolls > 5000) {
        cout << "That is not between 10 and 5000.\nHow many rolls would you like? ";
        cin >> numRolls;
    }
    for (int i = 0; i <= numRolls; i++) {
        int die1 = rand() % SIDES + 1;
        int die2 = rand() % SIDES + 1;
        counter[die1 + die2]++;
        if (die1 == die2) numDoubles++;
    }
    cout << "  Sum   Count  Percent" << endl << fixed << setprecision(1);
    for (int s = 2; s <= 12; s++) {
        cout << setw(5) << s << setw(8) << counter[s] << setw(8) << counter[s] * 100.0 / numRolls << "%" << endl;
        if (counter[s] > counter[mode]) mode = s;
    }
    cout << "Most common sum: " << mode << endl << "Total doubles: " << numDoubles << endl;
    return 0;
}
