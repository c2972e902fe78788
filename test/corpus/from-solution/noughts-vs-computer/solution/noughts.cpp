#include <iostream>
#include <random>
#include <string>
#include <vector>
using namespace std;
string board = "123456789";
bool isFree(int i) { return board[i] != 'X' && board[i] != 'O'; }
void show() {
    for (int i = 0; i < 9; i += 3) cout << board[i] << " | " << board[i + 1] << " | " << board[i + 2] << "\n";
}
bool wins(char p) {
    const int lines[8][3] = {{0,1,2}, {3,4,5}, {6,7,8}, {0,3,6}, {1,4,7}, {2,5,8}, {0,4,8}, {2,4,6}};
    for (auto &l : lines) if (board[l[0]] == p && board[l[1]] == p && board[l[2]] == p) return true;
    return false;
}
int main() {
    mt19937 rng(random_device{}());
    cout << "Noughts and crosses\n";
    while (!wins('O')) {
        show();
        int move;
        while (true) {
            cout << "Your move (1-9): ";
            if (!(cin >> move)) return 1;
            if (move >= 1 && move <= 9 && isFree(move - 1)) break;
            cout << "You cannot play there.\n";
        }
        board[move - 1] = 'X';
        vector<int> open;
        for (int i = 0; i < 9; i++) if (isFree(i)) open.push_back(i);
        if (wins('X') || open.empty()) break;
        int pick = open[uniform_int_distribution<int>(0, open.size() - 1)(rng)];
        board[pick] = 'O';
        cout << "Computer picks " << pick + 1 << ".\n";
    }
    show();
    cout << (wins('X') ? "You win!" : wins('O') ? "The computer wins." : "It is a draw.") << "\n";
}
