#include <cstdlib>
#include <ctime>
#include <iostream>
using namespace std;
void draw(int a, int b, int c, int d) {
    char g[3][4];
    for (int i = 0; i < 3; i++) for (int j = 0; j < 4; j++) g[i][j] = '.';
    g[a][b] = 'F';
    g[c][d] = 'R';
    cout << "The garden:" << endl;
    for (int i = 0; i < 3; i++) {
        for (int j = 0; j < 4; j++) cout << g[i][j] << ' ';
        cout << endl;
    }
}
int main() {
    srand(time(0));
    int a = 0, b = 0, c = 2, d = 3, steps = 0;
    char key;
    do {
        draw(a, b, c, d);
        cout << "Pick a direction (wasd) -> ";
        cin >> key;
        while (key != 'w' && key != 'a' && key != 's' && key != 'd') {
            cout << "ERROR: unknown direction" << endl << "Pick a direction (wasd) -> ";
            cin >> key;
        }
        steps++;
        int na = a + (key == 's') - (key == 'w'), nb = b + (key == 'd') - (key == 'a');
        if (na < 0 || na > 2 || nb < 0 || nb > 3) cout << "There is a fence there. You wasted a move." << endl;
        else { a = na; b = nb; }
        if (a == c && b == d) break;
        cout << "Rabbits turn..." << endl;
        int hop = rand() % 4 + 1;
        if (hop == 1 && c > 0) { c--; cout << "It hops UP" << endl; }
        else if (hop == 2 && c < 2) { c++; cout << "It hops DOWN" << endl; }
        else if (hop == 3 && d > 0) { d--; cout << "It hops LEFT" << endl; }
        else if (hop == 4 && d < 3) { d++; cout << "It hops RIGHT" << endl; }
        else cout << "It sits STILL" << endl;
    } while (steps < 8 && !(a == c && b == d));
    if (a == c && b == d) cout << "Caught!" << endl << "You needed " << steps << " moves." << endl;
    else cout << "The rabbit gets away with your lettuce." << endl;
}
