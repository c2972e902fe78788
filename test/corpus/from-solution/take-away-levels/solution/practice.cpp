#include <cstdlib>
#include <ctime>
#include <iostream>
#include <utility>
using namespace std;

int pick(int level) { return level == 1 ? rand() % 10 : rand() % 90 + 10; }

int main() {
    srand(time(nullptr));
    cout << "Subtraction practice\n";
    int level, right = 0;
    while (true) {
        cout << "Choose a level (1 or 2): ";
        if (!(cin >> level)) return 1;
        if (level == 1 || level == 2) break;
        cout << "There is no such level.\n";
    }
    for (int i = 0; i < 4; i++) {
        int a = pick(level), b = pick(level), answer;
        if (a < b) swap(a, b);
        cout << "What is " << a << " - " << b << "? ";
        if (!(cin >> answer)) return 1;
        if (answer == a - b) {
            cout << "Correct!\n";
            right++;
        } else {
            cout << "Wrong. The answer is " << a - b << ".\n";
        }
    }
    cout << "Right answers: " << right << "\n";
    cout << (right >= 3 ? "You passed.\n" : "Keep practising.\n");
}
