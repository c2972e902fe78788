#include <iostream>
using namespace std;
int main() {
    char maze[5][8] = {"#######", "#...#.#", "#.#...#", "#..E#.#", "#######"};
    int x = 1, y = 1, steps = 0;
    char key;
    while (maze[y][x] != 'E') {
        for (int i = 0; i < 5; i++) {
            for (int j = 0; j < 7; j++)
                if (i == y && j == x) cout << 'P'; else cout << maze[i][j];
            cout << endl;
        }
        cout << "Enter move: ";
        cin >> key;
        if (key == 'd') {
            if (maze[y][x+1] == '#') cout << "Wall!" << endl;
            else { x++; steps++; }
        }
        else if (key == 's') {
            if (maze[y][x+1] == '#') cout << "Wall!" << endl;
            else { y++; steps++; }
        }
        else if (key == 'a') {
            if (maze[y][x-1] == '#') cout << "Wall!" << endl;
            else { x--; steps++; }
        }
        else if (key == 'w') {
            if (maze[y-1][x] == '#') cout << "Wall!" << endl;
            else { y--; steps++; }
        }
        else if (key == 'q') {
            cout << "You gave up. " << steps << " steps taken." << endl;
            return 0;
        }
        else cout << "Invalid move!" << endl;
    }
    cout << "You escaped. " << steps << " steps taken." << endl;
    return 0;
}
