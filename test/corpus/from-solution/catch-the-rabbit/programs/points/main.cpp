#include <iostream>
#include <random>
#include <string>
using namespace std;
struct Pos { int r, c; };
bool same(Pos a, Pos b) { return a.r == b.r && a.c == b.c; }
bool walk(Pos &p, int d) {
    Pos n = p;
    if (d == 0) n.r--; else if (d == 1) n.r++; else if (d == 2) n.c--; else n.c++;
    if (n.r < 0 || n.r >= 3 || n.c < 0 || n.c >= 4) return false;
    p = n;
    return true;
}
int main() {
    mt19937 rng(random_device{}());
    uniform_int_distribution<int> dir(0, 3);
    string words[] = {"up", "down", "left", "right"};
    Pos f{0, 0}, b{2, 3};
    cout << "== RABBIT HUNT ==\n";
    for (int m = 1; m <= 8; m++) {
        for (int r = 0; r < 3; r++) {
            for (int c = 0; c < 4; c++) cout << (same(f, {r, c}) ? " F" : same(b, {r, c}) ? " R" : " .");
            cout << "\n";
        }
        size_t d;
        do {
            char k;
            cout << "Direction? ";
            cin >> k;
            d = string("wsad").find(k);
            if (d == string::npos) cout << "I dont know that key.\n";
        } while (d == string::npos);
        if (walk(f, d)) cout << "You walk " << words[d] << ".\n";
        else cout << "The fence is in your way.\n";
        if (same(f, b)) { cout << "You grab the rabbit! Caught after " << m << " moves.\n"; return 0; }
        int h = dir(rng);
        if (walk(b, h)) cout << "It hops " << words[h] << ".\n";
        else cout << "It sits still.\n";
        if (same(f, b)) { cout << "It landed in your arms! Caught after " << m << " moves.\n"; return 0; }
    }
    cout << "Too slow, it got away.\n";
}
