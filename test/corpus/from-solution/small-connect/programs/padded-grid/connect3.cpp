#include <iostream>
using namespace std;

char g[7][8];

void show() {
    for (int r = 2; r <= 4; r++) {
        cout << "| ";
        for (int c = 2; c <= 5; c++) cout << (g[r][c] ? g[r][c] : '*') << " ";
        cout << "|\n";
    }
    cout << "===========\n";
}

int ask(char p) {
    int c = 0;
    cout << "Your move, " << p << " > ";
    cin >> c;
    while (cin && (c < 1 || c > 4 || g[2][c + 1])) {
        cout << "Not a legal move.\nYour move, " << p << " > ";
        cin >> c;
    }
    return c + 1;
}

int main() {
    char me = 'X', other = 'O';
    show();
    for (int t = 0; t < 12; t++) {
        int col = ask(me), row = 4;
        while (g[row][col]) row--;
        g[row][col] = me;
        show();
        for (int r = 2; r <= 4; r++)
            for (int c = 2; c <= 5; c++)
                if (g[r][c] == me && ((g[r][c-1] == me && g[r][c+1] == me) || (g[r-1][c] == me && g[r+1][c] == me) ||
                    (g[r-1][c-1] == me && g[r+1][c+1] == me) || (g[r-1][c+1] == me && g[r+1][c-1] == me))) {
                    cout << me << " wins! Better luck next time, " << other << ".\n";
                    return 0;
                }
        swap(me, other);
    }
    cout << "Stalemate, it's a draw.\n";
}
