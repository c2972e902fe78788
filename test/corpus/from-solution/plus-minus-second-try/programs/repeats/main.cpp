#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;
int main() {
    srand(time(0));
    int pts = 0;
    cout << "#### FLASH CARDS ####\n";
    for (int q = 1; q <= 4; q++) {
        int x = rand() % 5 + 1, y = rand() % 5 + 1, u;
        char op = rand() % 2 == 0 ? '+' : '-';
        if (op == '-' && y > x) swap(x, y);
        int res = op == '+' ? x + y : x - y;
        for (int t = 1; t <= 2; t++) {
            cout << "Q" << q << ": " << x << " " << op << " " << y << " = ";
            cin >> u;
            if (u == res) { cout << "Right! +" << 10 / t << " points\n"; pts += 10 / t; break; }
            if (t == 1) cout << "Wrong, one more chance.\n";
            else cout << "Wrong again. It is " << res << "\n";
        }
    }
    cout << "Final score: " << pts << "/40\n";
}
