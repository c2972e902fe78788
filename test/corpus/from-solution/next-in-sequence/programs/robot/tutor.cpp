#include <cstdlib>
#include <ctime>
#include <iostream>
using namespace std;
int main() {
    srand(time(0));
    int pts = 0, asked = 0;
    cout << "Beep boop! I am MathBot and I love patterns." << endl;
    while (asked < 5) {
        int base = 1 + rand() % 5;
        int jump = 2 + rand() % 3;
        int want = base + jump * 3, got;
        cout << "\nLet me think of one..." << endl;
        cout << "I count " << base << ", then " << base + jump << ", then " << base + jump * 2 << "." << endl;
        cout << "What do I say next? ";
        cin >> got;
        if (got == want) { cout << "Exactly!" << endl; pts = pts + 2; }
        else {
            cout << got << " is not it. I am counting by " << jump << "s." << endl;
            cout << "Have another go: ";
            cin >> got;
            if (got == want) { cout << "There you go!" << endl; pts = pts + 1; }
            else cout << got << " is not it either. I would say " << want << "." << endl;
        }
        asked++;
    }
    cout << "You earned " << pts << " points (" << pts * 10 << "%)." << endl;
    if (pts >= 4) cout << "That is a pass!" << endl;
    else cout << "Lets practice more another day." << endl;
}
