#include <iostream>
#include <random>
using namespace std;
int main() {
    mt19937 g(random_device{}());
    uniform_int_distribution<int> startDist(1, 5), stepDist(2, 4);
    int score = 0;
    cout << "5 questions. 2 points on the first try, 1 on the second.\n";
    for (int q = 1; q <= 5; q++) {
        int a = startDist(g);
        int k = stepDist(g);
        for (int worth = 2; worth >= 1; worth--) {
            int x;
            cout << q << ") " << a << ", " << a + k << ", " << a + 2 * k << ", ... ";
            cin >> x;
            if (x == a + 3 * k) { cout << "Right!\n"; score += worth; break; }
            if (worth == 2) cout << "Wrong. The numbers grow by " << k << " each time.\n";
            else cout << "Wrong again. " << a + 2 * k << " + " << k << " = " << a + 3 * k << "\n";
        }
    }
    cout << "Result: " << score << " out of 10\n";
    cout << (score >= 4 ? "Congrats, you passed!" : "More practice is needed.") << endl;
}
