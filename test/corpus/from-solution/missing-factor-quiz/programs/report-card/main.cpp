#include <iostream>
#include <random>
using namespace std;
mt19937 rng(random_device{}());
int pick(int lo, int hi) { return uniform_int_distribution<int>(lo, hi)(rng); }
int main() {
    int n, right = 0, wrong = 0;
    do { cout << "Enter quiz length (3 to 8): "; cin >> n; } while (!(n >= 3 && n <= 8));
    while (right + wrong < n) {
        int a = pick(2, 9), b = pick(2, 5), in;
        cout << "Solve: " << a << " x ? = " << a * b << "\nYour answer: ";
        cin >> in;
        if (a * in == a * b) { cout << "That is correct.\n\n"; ++right; }
        else { cout << "That is not correct. The answer is " << b << ".\n\n"; ++wrong; }
    }
    cout << "+--- REPORT CARD ---+\n";
    cout << "Questions : " << n << "\nRight     : " << right << "\nWrong     : " << wrong;
    cout << "\nPercent   : " << 100 * right / n << "%\nScore     : " << 5 * right - wrong;
    cout << "\nResult    : " << (100 * right / n >= 50 ? "PASSED" : "KEEP PRACTICING") << "\n";
}
