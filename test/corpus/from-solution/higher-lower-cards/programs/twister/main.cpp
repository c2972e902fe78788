#include <iostream>
#include <random>
using namespace std;
void show(int c) { cout << "+----+\n| " << c << (c < 10 ? "  |" : " |") << "\n+----+\n"; }
int main() {
    random_device rd;
    mt19937 g(rd());
    uniform_int_distribution<int> d(1, 13);
    int card = d(g), score = 0;
    show(card);
    char c;
    while (cout << "higher or lower [h/l]: " && cin >> c) {
        int n = d(g);
        show(n);
        if ((c == 'h' && n <= card) || (c != 'h' && n >= card)) { cout << "You lose!\n"; break; }
        cout << "Well done, streak is " << ++score << endl;
        card = n;
    }
    cout << "Final score " << score << endl;
}
