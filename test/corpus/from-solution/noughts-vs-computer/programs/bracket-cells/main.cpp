#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;
int s[9];
void board() {
    for (int i = 0; i < 9; i++) {
        cout << "[" << (s[i] == 1 ? 'X' : s[i] == -1 ? 'O' : char('1' + i)) << "]";
        if (i % 3 == 2) cout << endl;
    }
}
bool has(int n) {
    for (int i = 0; i < 3; i++)
        if (s[3*i] + s[3*i+1] + s[3*i+2] == n || s[i] + s[i+3] + s[i+6] == n) return true;
    return s[0] + s[4] + s[8] == n || s[2] + s[4] + s[6] == n;
}
int main() {
    srand(time(0));
    int moves = 0, x;
    while (true) {
        board();
        cout << "Player X, enter a number: ";
        cin >> x;
        while (x < 1 || x > 9 || s[x - 1] != 0) { cout << "Illegal move! Enter another: "; cin >> x; }
        s[x - 1] = 1;
        if (has(3)) { cout << "==> X WINS\n"; break; }
        if (++moves == 5) { cout << "==> DRAW\n"; break; }
        do { x = rand() % 9; } while (s[x] != 0);
        s[x] = -1;
        cout << "O plays " << x + 1 << "\n\n";
        if (has(-3)) { cout << "==> O WINS\n"; break; }
    }
    board();
}
