#include <iostream>
#include <random>
using namespace std;
struct Pos {
    int r, c;
    bool operator==(Pos o) const { return r == o.r && c == o.c; }
    bool ok() const { return r >= 1 && r <= 3 && c >= 1 && c <= 4; }
    Pos to(int d) const { return {r + (d == 2) - (d == 0), c + (d == 3) - (d == 1)}; }
};
int main() {
    mt19937 gen(random_device{}());
    uniform_int_distribution<int> dir(0, 3);
    Pos me{1, 1}, ghost{1, 4}, door{3, 4};
    int used = 0;
    do {
        cout << "  1 2 3 4\n";
        for (int r = 1; r <= 3; r++) {
            cout << r;
            for (int c = 1; c <= 4; c++) {
                Pos h{r, c};
                cout << (h == me ? " P" : h == ghost ? " G" : h == door ? " E" : " .");
            }
            cout << endl;
        }
        char k;
        cout << "Your move [wasd]: ";
        cin >> k;
        used++;
        Pos n = me.to(string("wasd").find(k));
        if (n.ok()) me = n; else cout << "Blocked by a wall." << endl;
        if (me == ghost || me == door) break;
        do n = ghost.to(dir(gen)); while (!n.ok());
        ghost = n;
    } while (used < 10 && !(me == ghost));
    cout << (me == ghost ? "*** CAUGHT ***" : me == door ? "*** ESCAPED ***" : "*** THE CANDLE IS OUT ***") << "\nTurns: " << used << "/10\n";
}
