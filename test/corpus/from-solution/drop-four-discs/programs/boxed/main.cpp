#include <iostream>
#include <vector>
using namespace std;

vector<vector<char>> grid(4, vector<char>(5, '.'));

void draw() {
    cout << "\n+---+---+---+---+---+\n";
    for (auto &row : grid) {
        for (char c : row) cout << "| " << c << " ";
        cout << "|\n+---+---+---+---+---+\n";
    }
    cout << "  1   2   3   4   5\n\n";
}

int countDir(int r, int c, int dr, int dc) {
    int n = 0;
    char me = grid[r][c];
    r += dr; c += dc;
    while (r >= 0 && r < 4 && c >= 0 && c < 5 && grid[r][c] == me) { n++; r += dr; c += dc; }
    return n;
}

int main() {
    cout << "*********************\n*     CONNECT 4     *\n*********************\n";
    draw();
    int moves = 0;
    char winner = ' ';
    while (winner == ' ' && moves < 20) {
        char who = moves % 2 ? 'O' : 'X';
        int c;
        cout << who << "'s turn." << endl << "Drop in which column (1-5)? ";
        if (!(cin >> c)) return 0;
        c--;
        if (c < 0 || c > 4) { cout << "Invalid column, try again." << endl; continue; }
        if (grid[0][c] != '.') { cout << "Column " << c + 1 << " is full, try again." << endl; continue; }
        int r = 3;
        while (grid[r][c] != '.') r--;
        grid[r][c] = who;
        moves++;
        draw();
        int d[4][2] = {{0,1},{1,0},{1,1},{1,-1}};
        for (auto &v : d)
            if (countDir(r, c, v[0], v[1]) + countDir(r, c, -v[0], -v[1]) >= 3) winner = who;
    }
    if (winner == ' ') cout << "TIE GAME after " << moves << " discs." << endl;
    else cout << winner << " is the winner after " << moves << " discs!" << endl;
}
