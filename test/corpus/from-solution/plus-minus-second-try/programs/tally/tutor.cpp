#include <iostream>
#include <random>
using namespace std;
int main() {
    mt19937 g(random_device{}());
    uniform_int_distribution<int> num(1, 5), coin(0, 1);
    int first = 0, second = 0;
    for (int i = 0; i < 4; ++i) {
        int a = num(g), b = num(g), sub = coin(g), in;
        if (sub && a < b) swap(a, b);
        int want = sub ? a - b : a + b;
        cout << "Solve " << a << (sub ? " - " : " + ") << b << endl << "> ";
        cin >> in;
        if (in == want) { first++; cout << "That's correct." << endl; continue; }
        cout << "That's incorrect. Last try" << endl << "> ";
        cin >> in;
        if (in == want) { second++; cout << "That's correct." << endl; }
        else cout << "That's incorrect. Correct answer: " << want << endl;
    }
    cout << "First try: " << first << ", second try: " << second << endl;
    cout << "Total " << first * 10 + second * 5 << " out of 40" << endl;
}
