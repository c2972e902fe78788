#include <iostream>
#include <random>
using namespace std;
mt19937 gen(random_device{}());
int go(int pot, int mask) {
    int d = uniform_int_distribution<>(1, 6)(gen);
    cout << "Die: " << d << "\n";
    if (mask & (1 << d)) { cout << "Same number twice, the pot is gone.\n"; return 0; }
    cout << "Points in pot: " << pot + d << "\nEnter r to risk it or b to bank: ";
    char c;
    cin >> c;
    if (tolower(c) == 'b') { cout << "Playing it safe.\n"; return pot + d; }
    return go(pot + d, mask | (1 << d));
}
int main() {
    int s = 0;
    for (int i = 1; i <= 3; ++i) {
        cout << "Begining turn " << i << "\n";
        s += go(0, 0);
        cout << "Score after turn " << i << ": " << s << "\n\n";
    }
    cout << "Final score " << s << (s >= 15 ? " - you win!" : " - you lose!") << "\n";
}
