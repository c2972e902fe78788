#include <iostream>
#include <cstdio>
#include <cstdlib>
#include <ctime>
using namespace std;
int main() {
    srand(time(0));
    int level, op, right = 0;
    cout << "Difficulty (1-2): ";
    while (cin >> level && (level < 1 || level > 2)) cout << "Invalid! Difficulty (1-2): ";
    cout << "1) add 2) subtract 3) multiply 4) mixed: ";
    while (cin >> op && (op < 1 || op > 4)) cout << "Invalid! Operation (1-4): ";
    for (int i = 0; i < 8; i++) {
        int a = level == 1 ? rand() % 9 + 1 : rand() % 90 + 10;
        int b = level == 1 ? rand() % 9 + 1 : rand() % 90 + 10;
        int ans = 0, user;
        char sign = '+';
        switch (op == 4 ? rand() % 3 + 1 : op) {
            case 1: sign = '+'; ans = a + b; break;
            case 2: if (a < b) swap(a, b);
                    sign = '-'; ans = a - b;
            case 3: sign = '*'; ans = a * b; break;
        }
        cout << "How much is " << a << " " << sign << " " << b << "? ";
        cin >> user;
        if (user == ans) { cout << "Correct\n"; right++; }
        else cout << "Wrong, answer is " << ans << "\n";
    }
    printf("Right: %d\nPercent: %.1f%%\n", right, right * 100.0 / 8);
    cout << (right >= 6 ? "Ready for the next level\n" : "Ask your teacher for help\n");
}
