#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;
int main() {
    srand(time(0));
    int planks;
    cout << "*******************\n* THE WOBBLY WALK *\n*******************\n";
    cout << "How many planks (3, 5, 7 or 9)? ";
    cin >> planks;
    while (!(planks == 3 || planks == 5 || planks == 7 || planks == 9)) {
        cout << "Invalid! Try agian: ";
        cin >> planks;
    }
    int at = (planks + 1) / 2, count = 0;
    cout << "Our sailor begins on plank " << at << ".\n";
    while (at > 0 && at <= planks) {
        cout << "Step " << ++count << ": ";
        if (rand() % 100 < 50) { at--; cout << "stumbles left"; }
        else { at++; cout << "stumbles right"; }
        cout << " to " << at << endl;
    }
    cout << "After " << count << " steps he got off at the " << (at ? "RIGHT" : "LEFT") << " end!\n";
}
