#include <iostream>
#include <random>
#include <string>
using namespace std;
string shown[4] = {"####", "####", "####", "####"};
bool bomb[4][4];
void display() {
    cout << "\n    1 2 3 4\n    -------\n";
    for (int i = 0; i < 4; i++) {
        cout << i + 1 << " |";
        for (char ch : shown[i]) cout << ' ' << ch;
        cout << endl;
    }
}
int main() {
    random_device rd;
    mt19937 gen(rd());
    uniform_int_distribution<int> d(0, 15);
    for (int k = 0; k < 3; k++) {
        int p;
        do p = d(gen); while (bomb[p / 4][p % 4]);
        bomb[p / 4][p % 4] = true;
    }
    cout << "M I N E F I E L D\n";
    int good = 0, r, c;
    while (good != 13) {
        display();
        cout << "pick row: "; cin >> r;
        cout << "pick col: "; cin >> c;
        r--; c--;
        if (r < 0 || r >= 4 || c < 0 || c >= 4) { cout << "Out of bounds!\n"; continue; }
        if (shown[r][c] != '#') { cout << "Thats been uncovered, choose another.\n"; continue; }
        if (bomb[r][c]) break;
        int n = 0;
        for (int i = max(0, r - 1); i <= min(3, r + 1); i++)
            for (int j = max(0, c - 1); j <= min(3, c + 1); j++) n += bomb[i][j];
        shown[r][c] = '0' + n;
        good++;
        cout << "Phew, safe. " << n << " mine(s) nearby.\n";
    }
    if (good == 13) cout << "WINNER!\n"; else cout << "KABOOM!!! You lost.\n";
    for (int i = 0; i < 16; i++) if (bomb[i / 4][i % 4]) shown[i / 4][i % 4] = '*';
    display();
}
