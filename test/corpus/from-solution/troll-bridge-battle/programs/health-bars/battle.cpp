#include <algorithm>
#include <iostream>
#include <random>
#include <string>
using namespace std;

mt19937 rng(random_device{}());
int between(int a, int b) { return uniform_int_distribution<int>(a, b)(rng); }

void bar(string name, int hp, int most) {
    cout << name << " [" << string(hp, '#') << string(most - hp, '-') << "] " << hp << "/" << most << "\n";
}

int main() {
    int hp = 30, enemy = 25, flasks = 2, turns = 0;
    bool fled = false;
    cout << "##########################\n#   TROLL BRIDGE BATTLE  #\n##########################\n";
    while (hp > 0 && enemy > 0 && !fled) {
        cout << "\n";
        bar("HERO ", hp, 30);
        bar("TROLL", enemy, 25);
        cout << "Potions x" << flasks << "\n\n [1] Attack\n [2] Drink potion\n [3] Run away\nSelect action > ";
        int a;
        if (!(cin >> a)) return 0;
        bool acted = true;
        if (a == 1) {
            int dmg = between(5, 10);
            if (between(1, 100) <= 75) { enemy -= dmg; cout << "* You deal " << dmg << " damage\n"; }
            else cout << "* Your attack missed\n";
        } else if (a == 2 && flasks > 0) {
            int gain = min(8, 30 - hp);
            hp += gain;
            flasks--;
            cout << "* You drank a potion (+" << gain << " HP)\n";
        } else if (a == 2) { cout << "* Out of potions\n"; acted = false; }
        else if (a == 3) {
            fled = between(1, 3) == 3;
            cout << (fled ? "* Got away safely\n" : "* Couldn't escape\n");
        } else { cout << "* Invalid action\n"; acted = false; }
        if (acted) turns++;
        if (acted && enemy > 0 && !fled) {
            int dmg = between(3, 8);
            hp -= dmg;
            cout << "* Troll deals " << dmg << " damage\n";
        }
    }
    if (enemy <= 0) cout << "\nVICTORY!\n";
    if (hp <= 0) cout << "\nDEFEAT...\n";
    cout << "Turns taken: " << turns << "\n";
}
