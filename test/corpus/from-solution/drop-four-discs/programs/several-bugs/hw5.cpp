#include <iostream>
using namespace std;
char m[4][5];

void output() {
    for (int i = 0; i < 4; i++) {
        for (int j = 0; j < 5; j++) cout << m[i][j] << " ";
        cout << endl;
    }
}

bool checkWin(char p) {
    for (int i = 0; i < 4; i++)
        for (int j = 0; j < 5 - 4; j++)
            if (m[i][j]==p && m[i][j+1]==p && m[i][j+2]==p && m[i][j+3]==p) return true;
    for (int j = 0; j < 5; j++)
        if (m[0][j]==p && m[1][j]==p && m[2][j]==p && m[3][j]==p) return true;
    for (int j = 0; j < 2; j++) {
        if (m[0][j]==p && m[1][j+1]==p && m[2][j+2]==p && m[3][j+3]==p) return true;
        if (m[3][j]==p && m[2][j+1]==p && m[1][j+2]==p && m[0][j+3]==p) return true;
    }
    return false;
}

int main() {
    for (int i = 0; i < 20; i++) m[i / 5][i % 5] = '.';
    cout << "~~ Four in a line ~~" << endl;
    output();
    char p = 'X';
    int discs = 0, col;
    while (true) {
        cout << "Player " << p << " select column: ";
        if (!(cin >> col)) return 0;
        discs++;
        if (col < 1 || col > 5) { cout << "Wrong column number" << endl; continue; }
        if (m[0][col-1] != '.') { cout << "Column full" << endl; continue; }
        int r = 3;
        while (m[r][col-1] != '.') r--;
        m[r][col-1] = p;
        output();
        if (checkWin(p)) { cout << "Player " << p << " wins" << endl; break; }
        bool full = true;
        for (int j = 0; j < 5; j++) if (m[0][j] == '.') full = false;
        if (full) { cout << "Draw" << endl; break; }
        p = p == 'X' ? 'O' : 'X';
    }
    cout << "Discs played " << discs << endl;
}
