#include <iostream>

const int ROWS = 5, COLS = 7;
const char MAZE[ROWS][COLS + 1] = {
    "#######",
    "#...#.#",
    "#.#...#",
    "#..E#.#",
    "#######",
};

void draw(int row, int col) {
    for (int r = 0; r < ROWS; r++) {
        for (int c = 0; c < COLS; c++)
            std::cout << (r == row && c == col ? 'P' : MAZE[r][c]);
        std::cout << '\n';
    }
}

int main() {
    int row = 1, col = 1, steps = 0;
    std::cout << "Hedge Maze\n";
    while (MAZE[row][col] != 'E') {
        draw(row, col);
        std::cout << "Your move (w/a/s/d, q to quit): ";
        char move;
        if (!(std::cin >> move))
            return 1;
        int r = row, c = col;
        switch (move) {
        case 'w': r--; break;
        case 's': r++; break;
        case 'a': c--; break;
        case 'd': c++; break;
        case 'q':
            std::cout << "You gave up. Steps taken: " << steps << '\n';
            return 0;
        default:
            std::cout << "That is not a valid move.\n";
            continue;
        }
        if (MAZE[r][c] == '#') {
            std::cout << "A wall blocks the way.\n";
        } else {
            row = r;
            col = c;
            steps++;
        }
    }
    std::cout << "You escaped! Steps taken: " << steps << '\n';
    return 0;
}
