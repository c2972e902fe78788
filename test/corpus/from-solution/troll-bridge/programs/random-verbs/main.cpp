#include <iostream>
#include <random>
using namespace std;
mt19937 rng(random_device{}());
int roll(int a, int b) { uniform_int_distribution<int> d(a, b); return d(rng); }
int main() {
    int playerHP = 20, trollHP = 24, potions = 2, turns = 0;
    bool ran = false;
    string verbs[] = {"punches", "kicks", "bites", "stomps"};
    cout << "\"NOBODY CROSSES MY BRIDGE!\" roars the troll.\n";
    do {
        cout << "\nPlayer health: " << playerHP << "\nTroll health: " << trollHP << endl;
        int choice;
        do {
            cout << "Choose 1 (attack), 2 (potion) or 3 (run): ";
            cin >> choice;
        } while (choice < 1 || choice > 3);
        ++turns;
        if (choice == 1) {
            int d = roll(4, 9);
            trollHP -= d;
            cout << "You attack for " << d << " points of damage.\n";
        } else if (choice == 2 && potions > 0) {
            --potions;
            playerHP = min(20, playerHP + 8);
            cout << "You drink a potion and feel better.\n";
        } else if (choice == 2) cout << "You are out of potions.\n";
        else {
            ran = roll(0, 1);
            if (!ran) cout << "Your escape fails.\n";
        }
        if (!ran && trollHP > 0) {
            int d = roll(2, 7);
            playerHP -= d;
            cout << "The troll " << verbs[roll(0, 3)] << " you for " << d << " points of damage.\n";
        }
    } while (!ran && playerHP > 0 && trollHP > 0);
    cout << "\nThe fight is over after " << turns << " turn(s).\n";
    if (ran) cout << "You got away safely.\n";
    else if (playerHP <= 0) cout << "You lose!\n";
    else cout << "You win!\n";
}
