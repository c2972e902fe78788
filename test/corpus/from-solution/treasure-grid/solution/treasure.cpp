#include <cstdlib>
#include <ctime>
#include <iostream>
using namespace std;
int main() {
    srand(time(nullptr));
    int row = rand() % 5 + 1;
    int col = rand() % 5 + 1;
    for (int digs = 1;; digs++) {
        int r, c;
        cout << "Row: "; cin >> r;
        cout << "Column: ";
        if (!(cin >> c)) return 1;
        if (row < r) cout << "Go north.\n";
        else if (row > r) cout << "Go south.\n";
        else if (col > c) cout << "Go east.\n";
        else if (col < c) cout << "Go west.\n";
        else { cout << "You found the treasure in " << digs << " digs!\n"; return 0; }
    }
}
