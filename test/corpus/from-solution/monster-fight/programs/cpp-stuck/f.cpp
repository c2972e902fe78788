#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;
int main() {
    srand(time(0));
    int p = 50, m = 40, c, pd = rand()%7+6, md = rand()%7+4;
    while (p > 0 && m > 0) {
        cout << "Knight " << p << " / Monster " << m << "\n1.Attack 2.Heal 3.Flee: ";
        if (!(cin >> c) || c == 3) { cout << "You flee\n"; break; }
        if (c == 1) { m -= pd; cout << "You deal " << pd << endl; }
        else p = min(50, p + 10);
        if (m > 0) { p -= md; cout << "Monster deals " << md << endl; }
    }
    cout << (p > 0 ? "You defeated the monster!" : "You died") << endl;
}
