#include <iostream>
#include <random>
using namespace std;
int main() {
    mt19937 e{random_device{}()};
    uniform_int_distribution<> D(2, 9), Q(1, 6);
    int score = 0;
    for (int i = 1; i <= 5; ++i) {
        int d = D(e), q = Q(e), g, tries = 0;
        cout << "#" << i << "   " << d * q << " / " << d << " = __\n";
        do {
            if (tries) cout << "Nope. Last chance.\n";
            cout << "Fill in the blank: ";
            cin >> g;
            tries++;
        } while (g != q && tries < 2);
        if (g == q) { cout << "Yep!\n"; score += 3 - tries; }
        else cout << "Nope. We were looking for " << q << ".\n";
    }
    cout << "[" << string(score, '#') << string(10 - score, '.') << "] " << score << " of 10\n";
    cout << (score >= 8 ? "Top marks, well done" : score >= 4 ? "So-so" : "More practice will help") << endl;
}
