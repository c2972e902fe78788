#include <cstdlib>
#include <ctime>
#include <iostream>
using namespace std;

const int SIZE = 4, MINES = 3, GOAL = 5;

int neighbours(bool mine[][SIZE], int row, int col) {
    int count = 0;
    for (int r = row - 1; r <= row + 1; r++)
        for (int c = col - 1; c <= col + 1; c++)
            if (r >= 0 && r < SIZE && c >= 0 && c < SIZE && mine[r][c])
                count++;
    return count;
}

void show(bool mine[][SIZE], bool uncovered[][SIZE], bool reveal) {
    cout << "  1 2 3 4\n";
    for (int r = 0; r < SIZE; r++) {
        cout << r + 1;
        for (int c = 0; c < SIZE; c++) {
            if (reveal && mine[r][c]) cout << " *";
            else if (uncovered[r][c]) cout << ' ' << neighbours(mine, r, c);
            else cout << " #";
        }
        cout << '\n';
    }
}

int main() {
    srand(time(0));
    bool mine[SIZE][SIZE] = {}, uncovered[SIZE][SIZE] = {};
    for (int placed = 0; placed < MINES;) {
        int r = rand() % SIZE, c = rand() % SIZE;
        if (!mine[r][c]) {
            mine[r][c] = true;
            placed++;
        }
    }

    cout << "Welcome to Pocket Minefield!\n";
    show(mine, uncovered, false);
    int safe = 0;
    while (safe < GOAL) {
        int row, col;
        cout << "Enter row and column: ";
        if (!(cin >> row >> col)) return 1;
        row--;
        col--;
        if (row < 0 || row >= SIZE || col < 0 || col >= SIZE) {
            cout << "That is outside the field.\n";
        } else if (uncovered[row][col]) {
            cout << "That cell is already uncovered.\n";
        } else if (mine[row][col]) {
            break;
        } else {
            uncovered[row][col] = true;
            safe++;
            show(mine, uncovered, false);
        }
    }
    cout << (safe == GOAL ? "You win!\n" : "Boom! You lose.\n");
    cout << "Safe cells uncovered: " << safe << '\n';
    show(mine, uncovered, true);
    cout << "Thanks for playing.\n";
}
