#include <iostream>
#include <string>
#include <vector>
using namespace std;

class Board {
    vector<string> rows = vector<string>(3, "....");
public:
    bool full(int c) { return rows[0][c] != '.'; }
    void drop(int c, char p) {
        int r = 0;
        while (r < 2 && rows[r + 1][c] == '.') r++;
        rows[r][c] = p;
    }
    void print() {
        cout << "1 2 3 4" << endl;
        for (string r : rows) {
            for (char ch : r) cout << ch << ' ';
            cout << endl;
        }
    }
    bool wins(char p) {
        string goal(3, p);
        for (string r : rows)
            if (r.find(goal) != string::npos) return true;
        for (int c = 0; c < 4; c++)
            for (int d = -1; d <= 1; d++) {
                if (c + 2 * d < 0 || c + 2 * d > 3) continue;
                if (string{rows[0][c], rows[1][c + d], rows[2][c + 2 * d]} == goal) return true;
            }
        return false;
    }
};

int main() {
    Board b;
    char p = 'X';
    int left = 12, c;
    b.print();
    while (true) {
        cout << "It is " << p << "'s turn. Which column? ";
        if (!(cin >> c)) return 0;
        if (c < 1 || c > 4) cout << "Column must be between 1 and 4." << endl;
        else if (b.full(c - 1)) cout << "Sorry, that column has no space." << endl;
        else {
            b.drop(c - 1, p);
            b.print();
            if (b.wins(p)) { cout << p << " connects three and wins the game!" << endl; break; }
            if (--left == 0) { cout << "It's a tie!" << endl; break; }
            p = p == 'X' ? 'O' : 'X';
        }
    }
    cout << "Thanks for playing." << endl;
}
