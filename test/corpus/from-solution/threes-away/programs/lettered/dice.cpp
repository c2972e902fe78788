#include <cstdlib>
#include <ctime>
#include <iostream>
using namespace std;
int dice[4];
bool saved[4];
void print() {
    for (int i = 0; i < 4; i++) cout << char('A' + i) << "=" << dice[i] << " ";
    cout << endl;
}
void shake() {
    for (int i = 0; i < 4; i++) if (!saved[i]) dice[i] = 1 + rand() % 6;
    cout << "You rolled: ";
    print();
}
bool ask() {
    bool more = false;
    for (int i = 0; i < 4; i++) {
        if (saved[i]) continue;
        char c;
        cout << "Save " << char('A' + i) << "? ";
        cin >> c;
        if (c == 'y') saved[i] = true; else more = true;
    }
    return more;
}
int main() {
    srand(time(0));
    shake();
    for (int n = 0; n < 2 && ask(); n++) shake();
    cout << "Final dice: ";
    print();
    int pts = 0;
    for (int d : dice) if (d != 3) pts += d;
    cout << "Points: " << pts << endl << (pts > 8 ? "The house wins." : "You beat the house!") << endl;
}
