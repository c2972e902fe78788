#include <iostream>
using namespace std;

int main() {
    char b[3][5] = {"....", "....", "...."};
    int h[4] = {0, 0, 0, 0};
    char p = 'X';
    auto show = [&]() {
        for (int r = 0; r < 3; r++) {
            for (int c = 0; c < 4; c++) cout << "|" << b[r][c];
            cout << "|\n";
        }
    };
    cout << "Connect 3 game\n";
    show();
    for (int t = 0; t < 12; t++) {
        int c;
        cout << p << " enter column 1-4: ";
        cin >> c;
        c--;
        if (c < 0 || c > 3 || h[c] == 3) {
            cout << "Can't play there.\n";
            continue;
        }
        int r = h[c]++;
        b[r][c] = p;
        show();
        if ((b[0][c] == p && b[1][c] == p && b[2][c] == p) ||
            (b[r][1] == p && b[r][2] == p && (b[r][0] == p || b[r][3] == p))) {
            cout << "Winner: " << p << endl;
            return 0;
        }
        p = p == 'X' ? 'O' : 'X';
    }
    cout << "The game is a draw" << endl;
}
