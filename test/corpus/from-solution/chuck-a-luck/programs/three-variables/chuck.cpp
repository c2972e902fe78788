#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

int main() {
    srand(time(0));
    int purse = 100, num, stake;
    char again = 'y';
    cout << "Purse: $" << purse << endl;
    while (again == 'y') {
        while (cout << "Pick a number (1-6): ", cin >> num, num < 1 || num > 6)
            cout << "That is not on a dice." << endl;
        do {
            cout << "Your stake: $";
            cin >> stake;
            if (stake < 1 || stake > purse) cout << "You cannot stake that." << endl;
        } while (stake < 1 || stake > purse);
        int a = rand() % 6 + 1, b = rand() % 6 + 1, c = rand() % 6 + 1;
        int m = (a == num) + (b == num) + (c == num);
        cout << "Dice: " << a << ", " << b << ", " << c << endl;
        if (m) cout << "You win $" << m * stake << endl;
        else cout << "You lose $" << stake << endl;
        purse += m ? m * stake : -stake;
        cout << "Purse: $" << purse << endl;
        if (purse == 0) {
            cout << "You are broke!" << endl;
            return 0;
        }
        cout << "Play again (y/n)? ";
        cin >> again;
    }
    cout << "You leave with $" << purse << endl;
}
