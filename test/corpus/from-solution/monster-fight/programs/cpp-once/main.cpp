#include <iostream>
#include <random>
using namespace std;
int main() {
    mt19937 g(random_device{}());
    uniform_int_distribution<int> sword(6, 12), claw(4, 10);
    int life = 50, beast = 40, op;
    cout << "DUNGEON\nControls: 1 attack, 2 heal, 3 flee\n";
    while (true) {
        cout << "Life: " << life << " Beast: " << beast << "\n>> ";
        if (!(cin >> op) || op == 3) { cout << "You retreat.\n"; break; }
        if (op == 2) life = min(life + 10, 50);
        else { int d = sword(g); beast -= d; cout << "Your sword: " << d << " dmg\n"; }
        if (beast <= 0) { cout << "You are victorious\n"; break; }
        int d = claw(g); life -= d; cout << "Its claws: " << d << " dmg\n";
        if (life <= 0) { cout << "You have died\n"; break; }
    }
}
