#include <iostream>
#include <random>
using namespace std;

mt19937 engine(random_device{}());

int rollDice() {
    uniform_int_distribution<int> die(1, 6);
    int a = die(engine), b = die(engine);
    cout << "You rolled a " << a << " and a " << b << " = " << a + b << endl;
    return a + b;
}

int main() {
    cout << "CRAPS\n7 or 11 on the first roll wins. 2, 3 or 12 loses.\nAnything else is your point.\n";
    char more;
    int round = 1;
    do {
        cout << "\n-- Round " << round++ << " --\n";
        int point = rollDice();
        if (point == 7 || point == 11) cout << "You win!\n";
        else if (point == 2 || point == 3 || point == 12) cout << "You lose!\n";
        else {
            cout << "Your point is: " << point << endl;
            int roll;
            do {
                roll = rollDice();
            } while (roll != point && roll != 7);
            if (roll == 7) cout << "You lose!\n";
            else cout << "You win!\n";
        }
        cout << "Continue playing? (y/n) ";
        cin >> more;
    } while (more == 'y' || more == 'Y');
}
