#include <iostream>
#include <random>
using namespace std;
int main() {
    mt19937 g(random_device{}());
    uniform_int_distribution<int> big(10, 50), small(2, 5);
    int score = 0, cur = 0, top = 0, x;
    cout << "===== MOD QUIZ =====\n";
    for (int q = 1; q <= 6; q++) {
        int a = big(g);
        int b = small(g);
        cout << "Q" << q << ") " << a << " % " << b << " = ";
        cin >> x;
        if (x == a % b) { cout << "Yes!\n"; score++; cur++; if (cur > top) top = cur; }
        else { cout << "No, the answer was " << a % b << "\n"; cur = 0; }
    }
    cout << "====================\nScore: " << score << "/6\nBest streak: " << top << "\nResult: " << (score > 2 ? "PASS" : "FAIL") << endl;
}
