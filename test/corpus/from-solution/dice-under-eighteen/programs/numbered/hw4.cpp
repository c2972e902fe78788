#include <iostream>
#include <random>
#include <string>
using namespace std;
int main() {
    mt19937 g(random_device{}());
    uniform_int_distribution<int> d(1, 6);
    int score = 0, n = 0;
    string s;
    do {
        int a = d(g), b = d(g);
        score += a + b;
        cout << "Roll " << ++n << ": " << a << " + " << b << " = " << a + b << "\nRunning total: " << score << endl;
        if (score >= 19) break;
        cout << "Enter y to roll or n to hold: ";
        cin >> s;
    } while (s == "y");
    if (score >= 19) cout << "Over the limit. Game lost." << endl;
    else {
        int c = d(g) + d(g) + d(g);
        cout << "You hold at " << score << ".\nOpponent rolled a total of " << c << ".\n";
        cout << (score > c ? "Game won." : score < c ? "Game lost." : "Game drawn.") << endl;
    }
}
