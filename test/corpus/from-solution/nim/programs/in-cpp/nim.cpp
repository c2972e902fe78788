#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

int askUser(int total) {
    int x = 0;
    cout << "Your move, enter 1, 2 or 3: ";
    cin >> x;
    while (cin && (x <= 0 || x > 3 || x > total)) {
        cout << "Invalid number of sticks, try again." << endl;
        cout << "Your move, enter 1, 2 or 3: ";
        cin >> x;
    }
    return x;
}

int main() {
    srand(time(NULL));
    int total = rand() % 7 + 12;
    string winner = "";
    cout << "CS 101 - Game of Nim" << endl;
    while (winner == "") {
        cout << "--------------------" << endl;
        cout << total << " sticks remaining" << endl;
        int mine = askUser(total);
        total -= mine;
        cout << "Player removes " << mine << endl;
        if (total == 0) {
            winner = "Computer";
        } else {
            cout << total << " sticks remaining" << endl;
            int cpu = rand() % (total < 3 ? total : 3) + 1;
            total -= cpu;
            cout << "Computer removes " << cpu << endl;
            if (total == 0) winner = "Player";
        }
    }
    cout << "Game over. " << winner << " wins!" << endl;
}
