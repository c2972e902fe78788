#include <iostream>
#include <random>
using namespace std;
struct Pos { int r, c; };
int main() {
    mt19937 e(random_device{}());
    uniform_int_distribution<> d(1, 5);
    Pos t{d(e), d(e)}, p;
    int tries = 0;
    cout << "X marks the spot!\nType row and column: ";
    while (cin >> p.r >> p.c) {
        tries++;
        if (p.r < t.r) cout << "Further south";
        else if (p.r > t.r) cout << "Further north";
        else if (p.c < t.c) cout << "Further east";
        else if (p.c > t.c) cout << "Further west";
        else { cout << "Found it! Number of digs: " << tries << (tries < 4 ? "\nPro digger\n" : "\nOk i guess\n"); break; }
        cout << "\nAgain: ";
    }
}
