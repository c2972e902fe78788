#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;
int main() {
    srand(time(0));
    int total = 0, cave;
    char again;
    cout << "You are in a land of dragons." << endl;
    do {
        int good = rand() % 2 + 1;
        int gold = rand() % 41 + 10;
        cout << "Which cave (1 or 2)? ";
        cin >> cave;
        while (cave != 1 && cave != 2) {
            cout << "There is no such cave.\nWhich cave (1 or 2)? ";
            cin >> cave;
        }
        if (cave == good) {
            cout << "The dragon is friendly and gives you " << gold << " gold coins!\n";
            total += gold;
        } else cout << "The dragon is angry and chases you away!\n";
        cout << "Play again (y/n)? ";
        cin >> again;
    } while (again == 'y');
    cout << "Total gold: " << total << "\nFarewell!\n";
}
