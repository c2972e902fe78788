#include <iostream>
#include <vector>
#include <string>
#include <cstdlib>
#include <ctime>
using namespace std;
int between(int a, int b) { return a + rand() % (b - a + 1); }
int main() {
    srand(time(NULL));
    int level = -1;
    while (level < 1 || level > 3) { cout << "Enter the level: "; cin >> level; }
    int lo = 0, hi = 9;
    if (level == 2) { lo = 10; hi = 99; }
    if (level == 3) { lo = 100; hi = 999; }
    vector<string> missed;
    for (int i = 0; i < 10; i++) {
        int y = between(lo, hi), x = between(lo, hi), ans;
        string text = to_string(x) + " + " + to_string(y);
        for (int t = 1; t <= 3; t++) {
            cout << "Solve " << text << "\n> ";
            cin >> ans;
            if (ans == x + y) break;
            cout << "That is wrong.\n";
            if (t == 2) cout << "Last chance!\n";
            if (t == 3) {
                cout << "The right answer is " << x + y << "\n";
                missed.push_back(text);
            }
        }
    }
    if (!missed.empty()) cout << "Practice these at home:\n";
    for (string m : missed) cout << "  " << m << "\n";
    cout << "Quiz over, score = " << 10 - missed.size() << "\n";
}
