#include <iostream>
#include <iomanip>
#include <random>
#include <utility>
using namespace std;

int main() {
    default_random_engine engine(random_device{}());
    uniform_int_distribution<int> operand(1, 12), whichOp(0, 2);
    const char ops[] = "+-*";
    int count, good = 0;
    cout << "Welcome to Arithmetic Drill\nHow many questions would you like?\n";
    while (cin >> count && (count < 1 || count > 20))
        cout << "Sorry, that must be from 1 to 20. How many?\n";
    for (int i = 0; i < count; i++) {
        char op = ops[whichOp(engine)];
        int left = operand(engine);
        int right = operand(engine);
        if (op == '-' && left < right) swap(left, right);
        int expected = left * right;
        if (op == '+') expected = left + right;
        if (op == '-') expected = left - right;
        cout << "Solve: " << left << " " << op << " " << right << endl;
        int given;
        cin >> given;
        if (given == expected) {
            cout << "Yes, correct!" << endl;
            ++good;
        } else {
            cout << "Not quite. The right answer is " << expected << "." << endl;
        }
    }
    double percent = 100.0 * good / count;
    cout << "---- Report card ----\n" << fixed << setprecision(1) << percent << "%\n";
    cout << good << " right and " << count - good << " missed out of " << count << endl;
    if (percent >= 80) cout << "Excellent" << endl;
    else if (percent >= 50) cout << "Good" << endl;
    else cout << "Keep practicing" << endl;
}
