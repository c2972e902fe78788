#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;
char cell[3][4];
int eat(int r, int c) {
    int n = 0;
    for (int i = r; i < 3; i++) for (int j = c; j < 4; j++)
        if (cell[i][j] != '.') { cell[i][j] = '.'; n++; }
    return n;
}
int main() {
    srand(time(0));
    for (auto &row : cell) for (char &x : row) x = '#';
    cell[0][0] = 'P';
    int left = 12, mine = 0, r, c;
    string winner;
    while (left > 0) {
        cout << "+---+---+---+---+\n";
        for (auto &row : cell) { for (char x : row) cout << "| " << x << " "; cout << "|\n+---+---+---+---+\n"; }
        do {
            cout << "Row number > "; cin >> r;
            cout << "Column number > "; cin >> c;
            if (cell[r - 1][c - 1] == '.') cout << "You can't bite an empty square.\n";
        } while (cell[r - 1][c - 1] == '.');
        left -= eat(r - 1, c - 1);
        mine++;
        if (left == 0) { winner = "Computer"; break; }
        r = c = 0;
        while (left > 1 && cell[r][c] != '#') { c = rand() % 4; r = rand() % 3; }
        cout << "Computer move: (" << r + 1 << "," << c + 1 << ")\n";
        left -= eat(r, c);
        winner = "Player";
    }
    cout << "*** GAME OVER ***\nWinner: " << winner << "\nPlayer bites: " << mine << endl;
}
