#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;
int m[6][6], o[6][6];
void board(bool all) {
    for (int i = 1; i <= 4; i++) {
        for (int j = 1; j <= 4; j++) {
            if (all && m[i][j]) cout << " *";
            else if (!o[i][j]) cout << " #";
            else cout << " " << m[i-1][j-1] + m[i-1][j] + m[i-1][j+1] + m[i][j-1] + m[i][j+1] + m[i+1][j-1] + m[i+1][j] + m[i+1][j+1];
        }
        cout << "\n";
    }
}
int main() {
    srand(time(0));
    for (int i = 0; i < 3; i++) m[rand() % 4 + 1][rand() % 4 + 1] = 1;
    int r, c, n = 0;
    while (n < 13) {
        board(false);
        cout << "Choose a row: "; cin >> r;
        cout << "Choose a column: "; cin >> c;
        if (r < 1 || r > 4 || c < 1 || c > 4) cout << "Not on the grid\n";
        else if (o[r][c]) cout << "Already chosen\n";
        else if (m[r][c]) break;
        else { o[r][c] = 1; n++; }
    }
    cout << (n == 13 ? "You won the game\n" : "That was a mine, you lost\n");
    board(true);
}
