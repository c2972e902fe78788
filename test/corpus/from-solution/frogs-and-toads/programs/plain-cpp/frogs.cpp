#include <iostream>
#include <string>
using namespace std;
string s = "FF_TT";
bool can(int i) {
    int e = s.find('_');
    if (i < 0 || i > 4) return false;
    if (s[i] == 'F') return e - i == 1 || (e - i == 2 && s[i + 1] == 'T');
    return i - e == 1 || (i - e == 2 && s[i - 1] == 'F');
}
void show() { for (int i = 0; i < 5; i++) cout << s[i] << (i < 4 ? " " : "\n"); }
int main() {
    int moves = 0, n;
    show();
    while (can(0) || can(1) || can(2) || can(3) || can(4)) {
        cout << "Square to move: ";
        if (!(cin >> n)) return 0;
        if (!can(n - 1)) { cout << "Illegal move.\n"; continue; }
        swap(s[n - 1], s[s.find('_')]);
        moves++;
        show();
    }
    if (s == "TT_FF") cout << "You win!\n"; else cout << "You are stuck.\n";
    cout << "Moves: " << moves << endl;
}
