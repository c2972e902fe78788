#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>
using namespace std;

bool step(int& r, int& c, char move) {
    int nr = r + (move == 's') - (move == 'w'), nc = c + (move == 'd') - (move == 'a');
    if (nr < 0 || nr > 2 || nc < 0 || nc > 3) return false;
    r = nr;
    c = nc;
    return true;
}

int main() {
    srand(time(0));
    int pr = 0, pc = 0, gr = 0, gc = 3, turns = 0;
    string ending = "Your candle went out.";
    while (turns < 10) {
        for (int r = 0; r < 3; r++)
            for (int c = 0; c < 4; c++)
                cout << (r == pr && c == pc ? 'P' : r == gr && c == gc ? 'G' : r == 2 && c == 3 ? 'E' : '.') << (c < 3 ? ' ' : '\n');
        char move;
        cout << "Move (w/a/s/d): ";
        if (!(cin >> move)) return 1;
        turns++;
        if (!step(pr, pc, move)) cout << "You bump into a wall.\n";
        if (pr != gr || pc != gc) {
            if (pr == 2 && pc == 3) { ending = "You escaped!"; break; }
            while (!step(gr, gc, "wasd"[rand() % 4])) {}
        }
        if (pr == gr && pc == gc) { ending = "The ghost caught you!"; break; }
    }
    cout << ending << "\nTurns used: " << turns << "\n";
}
