#include <iostream>
using namespace std;

char b[4][5];
int height[5];

void draw() {
    cout << endl;
    for (int i = 3; i >= 0; i--) {
        for (int j = 0; j < 5; j++) cout << "[" << (b[i][j] ? b[i][j] : ' ') << "]";
        cout << endl;
    }
    cout << " 1  2  3  4  5" << endl << endl;
}
int run(int r, int c, int dr, int dc) {
    int n = 0;
    char me = b[r][c];
    r += dr; c += dc;
    while (r >= 0 && r < 4 && c >= 0 && c < 5 && b[r][c] == me) { n++; r += dr; c += dc; }
    return n;
}
int main() {
    cout << "Welcome to Connect 4! Get four in a row to win." << endl;
    draw();
    for (int t = 0; t < 20; t++) {
        char p = t % 2 == 0 ? 'X' : 'O';
        int c;
        while (1) {
            cout << "Player " << t % 2 + 1 << " (" << p << ") drop where? ";
            cin >> c;
            if (c < 1 || c > 5) cout << "Column " << c << " doesnt exist." << endl;
            else if (height[c-1] == 4) cout << "Column " << c << " is already full." << endl;
            else break;
        }
        c--;
        int r = height[c]++;
        b[r][c] = p;
        draw();
        if (run(r,c,0,1) + run(r,c,0,-1) >= 3 || run(r,c,-1,0) >= 3 ||
            run(r,c,1,1) + run(r,c,-1,-1) >= 3 || run(r,c,1,-1) + run(r,c,-1,1) >= 3) {
            cout << "Congratulations Player " << t % 2 + 1 << " (" << p << "), you win!" << endl;
            return 0;
        }
    }
    cout << "The board is full. Draw!" << endl;
}
