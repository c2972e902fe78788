#include <iostream>
#include <random>
#include <string>
#include <vector>
#include <algorithm>
using namespace std;
struct Puzzle {
    vector<string> rows{"...", "...", "..."};
    void press(int r, int c) {
        int dr[] = {0, 0, 0, 1, -1}, dc[] = {0, 1, -1, 0, 0};
        for (int k = 0; k < 5; k++) {
            int y = r + dr[k] - 1, x = c + dc[k] - 1;
            if (y < 0 || x < 0 || y > 2 || x > 2) continue;
            rows[y][x] = rows[y][x] == 'O' ? '.' : 'O';
        }
    }
    int lit() {
        int n = 0;
        for (auto &s : rows) n += count(s.begin(), s.end(), 'O');
        return n;
    }
    void show() {
        cout << "--- " << lit() << " lights on ---\n";
        for (auto &s : rows) cout << s[0] << ' ' << s[1] << ' ' << s[2] << '\n';
    }
};
int main() {
    mt19937 gen(random_device{}());
    uniform_int_distribution<int> pick(1, 3);
    Puzzle p;
    for (int i = 0; i < 3; i++) { int r = pick(gen); int c = pick(gen); p.press(r, c); }
    p.show();
    int moves = 0, r, c;
    while (p.lit() && moves < 10) {
        cout << "Row and column to press > ";
        cin >> r >> c;
        if (min(r, c) < 1 || max(r, c) > 3) { cout << "Error: use numbers from 1 to 3.\n"; continue; }
        p.press(r, c);
        moves++;
        p.show();
    }
    if (p.lit()) cout << "No moves remain. Better luck next time.\n";
    else cout << "Puzzle solved in " << moves << " moves. You win!\n";
}
