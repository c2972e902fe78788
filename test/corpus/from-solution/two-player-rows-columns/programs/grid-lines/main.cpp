#include <iostream>
using namespace std;
char a[3][3];
void draw() {
    for (int i = 0; i < 3; i++) {
        cout << " " << a[i][0] << " | " << a[i][1] << " | " << a[i][2] << endl;
        if (i < 2) cout << "---+---+---" << endl;
    }
}
int main() {
    for (auto &r : a) for (char &c : r) c = '-';
    char who = 'X';
    int filled = 0;
    bool won = false;
    cout << "TIC TAC TOE\n\n";
    draw();
    while (!won && filled < 9) {
        int r, c;
        cout << who << "'s turn\nRow: ";
        cin >> r;
        cout << "Column: ";
        cin >> c;
        if (r < 1 || r > 3 || c < 1 || c > 3) { cout << "Out of bounds!\n"; continue; }
        r--; c--;
        if (a[r][c] != '-') { cout << "Spot already taken!\n"; continue; }
        a[r][c] = who;
        filled++;
        draw();
        won = (a[r][0] == a[r][1] && a[r][1] == a[r][2]) || (a[0][c] == a[1][c] && a[1][c] == a[2][c]);
        if (a[0][0] == who && a[1][1] == who && a[2][2] == who) won = true;
        if (a[0][2] == who && a[1][1] == who && a[2][0] == who) won = true;
        if (!won) who = who == 'X' ? 'O' : 'X';
    }
    if (won) cout << who << " is the winner!!\n";
    else cout << "Cats game, its a tie\n";
}
