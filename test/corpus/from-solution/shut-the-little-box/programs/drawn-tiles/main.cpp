#include <iostream>
#include <random>
using namespace std;
bool shut[9];
bool isOpen(int n) { return n >= 1 && n <= 8 && !shut[n]; }
int main() {
    random_device rd;
    mt19937 gen(rd());
    uniform_int_distribution<int> die(1, 6);
    cout << "=======================\n  SHUT THE LITTLE BOX\n=======================\n";
    int closed = 0;
    while (closed < 8) {
        cout << endl;
        for (int i = 1; i <= 8; i++) {
            if (shut[i]) cout << "[X]"; else cout << "[" << i << "]";
        }
        int x = die(gen);
        int y = die(gen);
        cout << "\nDie 1: " << x << "   Die 2: " << y << endl;
        if (!(isOpen(x) || isOpen(y) || isOpen(x + y))) { cout << "You are stuck! GAME OVER\n"; break; }
        int n;
        cout << "Which tile do you want to flip down? ";
        while (cin >> n && !(isOpen(n) && (n == x || n == y || n == x + y)))
            cout << "You can't flip that one.\nWhich tile do you want to flip down? ";
        if (!cin) return 1;
        shut[n] = true;
        closed++;
    }
    int total = 0;
    for (int i = 1; i <= 8; i++) if (!shut[i]) total += i;
    if (closed == 8) cout << "The box is shut, you WIN!\n";
    cout << "Your final score is " << total << " (lower is better)\n";
}
