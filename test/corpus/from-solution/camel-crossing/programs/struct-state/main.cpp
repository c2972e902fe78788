#include <iostream>
#include <random>
#include <string>
using namespace std;
struct Trip { int miles = 0, chasers = -20, sips = 3, thirst = 0, tired = 0; };
int roll(int a, int b) {
    static mt19937 e{random_device{}()};
    return uniform_int_distribution<int>(a, b)(e);
}
int main() {
    Trip t;
    string in;
    for (int turn = 1;; turn++) {
        cout << "\n--- Turn " << turn << " ---\n[A] Drink [B] Walk [C] Gallop [D] Rest [E] Status [Q] Quit\nSelect: ";
        if (!(cin >> in) || in == "q" || in == "Q") break;
        if (in == "a" || in == "A") {
            if (t.sips < 1) cout << "Out of water.\n";
            else { t.sips--; t.thirst = 0; cout << "Thirst quenched.\n"; }
            continue;
        }
        if (in == "e" || in == "E") {
            cout << "Progress: " << t.miles << "/100 miles\nCanteen: " << t.sips << "/3\nBandit distance: " << t.miles - t.chasers << "\n";
            continue;
        }
        if (in == "d" || in == "D") { t.tired = 0; cout << "Zzz... camel rested.\n"; }
        else {
            bool fast = in == "c" || in == "C";
            if (!fast && in != "b" && in != "B") continue;
            int go = fast ? roll(10, 20) : roll(5, 12);
            t.tired += fast ? roll(1, 3) : 1;
            t.thirst += 1;
            t.miles += go;
            cout << "+" << go << " miles\n";
        }
        t.chasers += roll(7, 14);
        if (t.miles >= 100) { cout << "The desert is behind you.\nYOU WIN\n"; break; }
        if (t.thirst > 5) { cout << "You died of thirst.\nYOU LOSE\n"; break; }
        if (t.tired > 7) { cout << "The camel collapsed.\nYOU LOSE\n"; break; }
        if (t.chasers >= t.miles) { cout << "The bandits got you.\nYOU LOSE\n"; break; }
        if (t.thirst > 3) cout << "(!) Thirsty\n";
    }
    cout << "Final distance: " << t.miles << " miles\n";
}
