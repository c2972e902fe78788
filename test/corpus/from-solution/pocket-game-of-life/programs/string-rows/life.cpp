#include <iostream>
#include <string>
#include <vector>
#include <algorithm>
using namespace std;

int main() {
    vector<string> world(5, "......");
    int cells, turns;
    cout << "Starting cells: ";
    cin >> cells;
    for (int i = 1; i <= cells; i++) {
        int y, x;
        cout << "Cell " << i << " row and column: ";
        cin >> y >> x;
        world[y-1][x-1] = 'O';
    }
    cout << "Number of generations: ";
    cin >> turns;
    for (int t = 0; t <= turns; t++) {
        int live = 0;
        for (string s : world) live += count(s.begin(), s.end(), 'O');
        cout << "===== Generation " << t << " =====" << endl;
        cout << "Living cells = " << live << endl;
        for (string s : world) cout << s << endl;
        if (live < 1) {
            cout << "No cells left, the colony is dead." << endl;
            break;
        }
        vector<string> old = world;
        for (int y = 0; y < 5; y++) for (int x = 0; x < 6; x++) {
            int n = 0;
            for (int a = y-1; a <= y+1; a++) for (int b = x-1; b <= x+1; b++) {
                if (a < 0 || b < 0 || a > 4 || b > 5) continue;
                if (a == y && b == x) continue;
                if (old[a][b] == 'O') n++;
            }
            if (n < 2 || n > 3) world[y][x] = '.';
            if (n == 3) world[y][x] = 'O';
        }
    }
}
