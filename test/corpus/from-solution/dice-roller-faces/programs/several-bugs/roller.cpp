#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

int main() {
    srand(time(NULL));
    char again = 'y';
    cout << "=== Dice Roller ===\n";
    while (again == 'y') {
        int n, total = 0;
        cout << "How many dice? ";
        cin >> n;
        while (n < 1 && n > 6) {
            cout << "Pick 1 to 6.\nHow many dice? ";
            cin >> n;
        }
        for (int i = 0; i <= n; i++) {
            int d = rand() % 6 + 1;
            cout << "Rolled: " << d << endl;
            total =+ d;
        }
        cout << "Your total is " << total << endl;
        cout << "Roll again? ";
        cin >> again;
    }
    cout << "Bye\n";
}
