#include <iostream>
#include <string>
using namespace std;

string level[5] = {"#######", "#P..#.#", "#.#...#", "#..E#.#", "#######"};
int pr = 1, pc = 1, steps = 0;
bool out = false;

void tryMove(int dr, int dc) {
    char target = level[pr + dr][pc + dc];
    if (target == '#') {
        cout << "Bump! You hit a wall." << endl;
        return;
    }
    if (target == 'E') out = true;
    level[pr][pc] = '.';
    pr += dr; pc += dc;
    level[pr][pc] = 'P';
    steps++;
}

int main() {
    char in;
    do {
        for (int i = 0; i < 5; i++) cout << level[i] << endl;
        cout << "Steps so far: " << steps << endl;
        cout << "Move (WASD or Q): ";
        cin >> in;
        switch (in) {
            case 'w': case 'W': tryMove(-1, 0); break;
            case 'a': case 'A': tryMove(0, -1); break;
            case 's': case 'S': tryMove(1, 0); break;
            case 'd': case 'D': tryMove(0, 1); break;
            case 'q': case 'Q':
                cout << "You gave up after " << steps << " steps." << endl;
                return 0;
            default: cout << "'" << in << "' is not a move." << endl;
        }
    } while (!out);
    cout << "You made it out in " << steps << " steps." << endl;
}
