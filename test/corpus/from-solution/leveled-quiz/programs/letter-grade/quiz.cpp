#include <iostream>
#include <random>
#include <ctime>
using namespace std;
int main() {
    default_random_engine e(time(nullptr));
    int level;
    cout << "+--------------+\n|  SUM MASTER  |\n+--------------+\n";
    for (;;) {
        cout << "Level? (1 = 0-9, 2 = 10-99, 3 = 100-999)" << endl;
        cin >> level;
        if (level >= 1 && level <= 3) break;
        cout << "ERROR: bad level" << endl;
    }
    uniform_int_distribution<int> d(level == 1 ? 0 : level == 2 ? 10 : 100, level == 1 ? 9 : level == 2 ? 99 : 999);
    int score = 0;
    for (int i = 1; i <= 10; i++) {
        int a = d(e), b = d(e), ans, misses = 0;
        while (misses < 3) {
            cout << "Q" << i << ": " << a << "+" << b << "=";
            cin >> ans;
            if (ans == a + b) break;
            cout << "Not correct :(" << endl;
            misses++;
        }
        if (misses < 3) { cout << "Correct :)" << endl; score++; }
        else cout << "Out of tries! Answer: " << a + b << endl;
    }
    cout << "Your score is " << score << endl;
    cout << "Grade: " << (score >= 9 ? 'A' : score == 8 ? 'B' : score == 7 ? 'C' : score == 6 ? 'D' : 'F') << endl;
}
