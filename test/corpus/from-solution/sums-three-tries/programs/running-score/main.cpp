#include <iostream>
#include <random>
using namespace std;

int main() {
    mt19937 rng(random_device{}());
    int level, score = 0;
    cout << "~~ Sum Practise ~~\nSelect level: ";
    while (cin >> level && (level < 1 || level > 3))
        cout << "Only 1-3 please\nSelect level: ";
    uniform_int_distribution<> d(level == 1 ? 0 : level == 2 ? 10 : 100, level == 1 ? 9 : level == 2 ? 99 : 999);
    for (int n = 1; n <= 10; n++) {
        int a = d(rng), b = d(rng), reply, used = 0;
        do {
            cout << "Q" << n << ") " << a << "+" << b << "= ";
            cin >> reply;
            used++;
            cout << (reply == a + b ? "Right!" : "Oops, wrong answer") << "\n";
        } while (reply != a + b && used < 3);
        if (reply == a + b) score++;
        else cout << "Solution: " << a + b << "\n";
        cout << "[score so far: " << score << "]\n\n";
    }
    cout << "Finished! Final score: " << score << "\n";
}
