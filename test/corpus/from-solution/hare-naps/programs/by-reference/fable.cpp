#include <cstdlib>
#include <ctime>
#include <iostream>
using namespace std;
void moveTortoise(int& p) {
    int d = 1 + rand() % 2;
    p += d;
    cout << "  The tortoise plods " << d << " to square " << p << endl;
}
void moveHare(int& p) {
    int d = 1 + rand() % 6;
    cout << "  The hare rolls a " << d << ", ";
    if (d <= 2) cout << "naps";
    else if (d == 3) { cout << "slips"; p = p < 2 ? 0 : p - 2; }
    else { cout << "hops"; p += 4; }
    cout << ", and is on square " << p << endl;
}
int main() {
    srand(time(0));
    int finish, t = 0, h = 0, turn = 0;
    cout << "Tortoise vs. Hare\nHow many squares? ";
    cin >> finish;
    while (t < finish && h < finish) {
        cout << "Turn " << ++turn << endl;
        moveTortoise(t);
        moveHare(h);
    }
    if (t >= finish && h >= finish) cout << "A dead heat!";
    else if (t >= finish) cout << "Slow and steady, the tortoise wins!";
    else cout << "The hare is the winner!";
    cout << " (" << turn << " turns)" << endl;
}
