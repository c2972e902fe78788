#include <iostream>
#include <random>
#include <utility>
using namespace std;

int main() {
    mt19937 rng(random_device{}());
    uniform_int_distribution<int> number(1, 10), coin(0, 1);
    int numRight = 0;
    cout << "Addition & Subtraction Quiz\n\n";
    for (int i = 1; i <= 10; i++) {
        int a = number(rng), b = number(rng), reply;
        bool minus = coin(rng);
        if (minus && a < b) swap(a, b);
        int key = minus ? a - b : a + b;
        cout << "Q" << i << ". " << a << (minus ? " - " : " + ") << b << " = ? ";
        cin >> reply;
        if (reply == key) { cout << "Correct :)\n"; numRight++; }
        else cout << "Wrong :( The right answer was " << key << "\n";
    }
    double percent = 100.0 * numRight / 10;
    cout << "------ RESULTS ------\n";
    cout << "Correct : " << numRight << "\nPercent : " << percent << " %\nRemark  : ";
    if (percent >= 80) cout << "Excellent\n";
    else if (percent >= 50) cout << "Good\n";
    else cout << "Needs more practice\n";
}
