#include <iostream>
#include <random>
#include <string>
#include <vector>
using namespace std;
struct Bar {
    string g[3] = {"P###", "####", "####"};
    void show() { for (auto &s : g) cout << s << endl; }
    void eat(int r, int c) { for (int i = r; i < 3; i++) for (int j = c; j < 4; j++) g[i][j] = '.'; }
};
int main() {
    Bar b;
    mt19937 gen(random_device{}());
    int turns = 0, r, c;
    bool won = false;
    while (!won) {
        cout << "--- Your turn ---\n";
        b.show();
        for (;;) {
            cout << "Enter row: "; cin >> r;
            cout << "Enter col: "; cin >> c;
            if (b.g[r - 1][c - 1] != '.') break;
            cout << "Invalid move, that piece is gone.\n";
        }
        turns++;
        if (r == 1 && c == 1) break;
        b.eat(r - 1, c - 1);
        cout << "--- Computer's turn ---\n";
        b.show();
        vector<int> v;
        for (int i = 1; i < 12; i++) if (b.g[i / 4][i % 4] == '#') v.push_back(i);
        int k = 0;
        if (v.empty()) won = true;
        else k = v[uniform_int_distribution<int>(0, v.size() - 1)(gen)];
        cout << "CPU picks row " << k / 4 + 1 << " col " << k % 4 + 1 << endl;
        b.eat(k / 4, k % 4);
    }
    cout << (won ? "YOU WIN" : "YOU LOSE") << " after " << turns << " bites" << endl;
}
