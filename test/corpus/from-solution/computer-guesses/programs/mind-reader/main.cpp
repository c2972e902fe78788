#include <iostream>
using namespace std;

char ask(int n, int guess) {
    char c;
    while (true) {
        cout << "Guess #" << n << ": is it " << guess << "? [h/l/c] ";
        cin >> c;
        if (c == 'h' || c == 'l' || c == 'c') return c;
        cout << "Huh? Please type h, l or c.\n";
    }
}

int main() {
    cout << "*** MIND READER ***\nPick a number 1-100 and dont tell me.\nh = too high, l = too low, c = correct\n\n";
    int a = 1, b = 100;
    for (int n = 1; a <= b; n++) {
        int m = (a + b) / 2;
        char c = ask(n, m);
        if (c == 'c') {
            cout << "I knew it was " << m << "! Only " << n << (n == 1 ? " guess" : " guesses") << " needed.\n";
            return 0;
        }
        if (c == 'h') { b = m - 1; cout << "Ok, lower then...\n"; }
        else { a = m + 1; cout << "Ok, higher then...\n"; }
    }
    cout << "Thats impossible, you must have made a mistake.\n";
}
