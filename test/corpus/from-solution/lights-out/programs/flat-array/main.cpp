#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;
bool light[9];
void hit(int p) {
    for (int i = 0; i < 9; i++)
        if (abs(i / 3 - p / 3) + abs(i % 3 - p % 3) <= 1) light[i] = !light[i];
}
void board() {
    cout << endl;
    for (int i = 0; i < 9; i++) {
        cout << (light[i] ? "O " : ". ");
        if (i % 3 == 2) cout << endl;
    }
}
int main() {
    srand(time(0));
    for (int i = 0; i < 3; i++) hit(rand() % 9);
    board();
    int left = 10, count = 1;
    while (left > 0 && count > 0) {
        int r, c;
        cout << "Which light (row column)? ";
        cin >> r >> c;
        if (r >= 1 && r <= 3 && c >= 1 && c <= 3) {
            hit((r - 1) * 3 + c - 1);
            left--;
            board();
            count = 0;
            for (int i = 0; i < 9; i++) count += light[i];
            cout << "Lights on: " << count << "   Moves left: " << left << endl;
        } else cout << "No such light." << endl;
    }
    if (count == 0) cout << "You win! It took " << 10 - left << " moves." << endl;
    else cout << "You ran out of moves and lost." << endl;
}
