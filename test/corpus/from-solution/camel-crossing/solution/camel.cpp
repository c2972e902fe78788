#include <cctype>
#include <cstdlib>
#include <ctime>
#include <iostream>
using namespace std;

int between(int low, int high) { return low + rand() % (high - low + 1); }

int main() {
    srand(time(nullptr));
    int miles = 0, bandits = -20, drinks = 3, thirst = 0, tired = 0;
    cout << "Welcome to the desert!\n";
    while (true) {
        cout << "A. Drink\nB. Walk\nC. Gallop\nD. Rest\nE. Status\nQ. Quit\nYour choice? ";
        char choice;
        if (!(cin >> choice)) return 0;
        choice = toupper(choice);
        if (choice == 'Q') {
            cout << "Goodbye.\n";
            return 0;
        } else if (choice == 'A') {
            if (drinks > 0) {
                drinks--;
                thirst = 0;
                cout << "You take a drink.\n";
            } else cout << "The canteen is empty.\n";
        } else if (choice == 'E') {
            cout << "Miles travelled: " << miles << "\nDrinks left: " << drinks << "\n";
            cout << "The bandits are " << miles - bandits << " miles behind you.\n";
        } else if (choice >= 'B' && choice <= 'D') {
            if (choice == 'D') {
                tired = 0;
                cout << "The camel is rested.\n";
            } else {
                int step = choice == 'B' ? between(5, 12) : between(10, 20);
                miles += step;
                thirst++;
                tired += choice == 'B' ? 1 : between(1, 3);
                cout << "You rode " << step << " miles.\n";
            }
            bandits += between(7, 14);
            if (miles >= 100) { cout << "You crossed the desert. You win!\n"; return 0; }
            if (thirst > 5) { cout << "You died of thirst.\n"; return 0; }
            if (tired > 7) { cout << "Your camel collapsed.\n"; return 0; }
            if (bandits >= miles) { cout << "The bandits caught you.\n"; return 0; }
            if (thirst > 3) cout << "You are thirsty.\n";
        }
    }
}
