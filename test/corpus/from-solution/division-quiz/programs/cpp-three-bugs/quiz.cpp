#include <cstdlib>
#include <ctime>
#include <iostream>
using namespace std;
int main() {
    srand(time(0));
    int score = 0, g;
    for (int i = 1; i < 5; i++) {
        int d = 2 + rand() % 8, q = 1 + rand() % 6;
        cout << "(" << i << ") Solve " << d * q << " / " << d << ": ";
        cin >> g;
        if (g == q) { cout << "You are right\n"; score =+ 2; continue; }
        cout << "You are wrong\nAnother answer: ";
        cin >> g;
        if (g == q) { cout << "You are right\n"; score++; }
        else cout << "Should be " << q << "\n";
    }
    cout << "Total " << score << " out of 10\n";
    if (score < 4) cout << "Practice some more\n";
    if (score < 8) cout << "That is a fair score\n";
    else cout << "Terrific\n";
}
