#include <iostream>
#include <random>
using namespace std;

mt19937 rng(random_device{}());
int between(int a, int b) { return uniform_int_distribution<int>(a, b)(rng); }

int main() {
    cout << "_@/  SNAIL SIMULATOR  _@/\n";
    int goal;
    cout << "Depth? ";
    cin >> goal;
    while (goal < 5 || goal > 20) {
        cout << (goal < 5 ? "Too shallow!" : "Too deep!") << "\nDepth? ";
        cin >> goal;
    }
    int y = 0, n = 0, slid = 0;
    while (y < goal) {
        if (n > 0) {
            int s = between(0, 2);
            y -= s;
            slid += s;
            cout << "  night  -" << s << " => " << y << endl;
        }
        int c = between(2, 5);
        y += c;
        cout << "day " << ++n << "    +" << c << " => " << y << endl;
    }
    cout << "Escaped on day " << n << " (slipped " << slid << " ft total)\n";
}
