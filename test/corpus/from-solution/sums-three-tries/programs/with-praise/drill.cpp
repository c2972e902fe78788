#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

int number(int level) {
    if (level == 1) return rand() % 10;
    if (level == 2) return rand() % 90 + 10;
    return rand() % 900 + 100;
}

int main() {
    srand(time(0));
    int level = 0, score = 0;
    while (level < 1 || level > 3) {
        cout << "Level: ";
        cin >> level;
    }
    for (int i = 0; i < 10; i++) {
        int a = number(level), b = number(level), wrong = 0, ans;
        while (wrong < 3) {
            cout << "What is " << a << " + " << b << "? ";
            cin >> ans;
            if (ans == a + b) {
                cout << "Correct!" << endl;
                score++;
                break;
            }
            cout << "Wrong!" << endl;
            wrong++;
        }
        if (wrong == 3) cout << "The answer is " << a + b << endl;
    }
    cout << "Score: " << score << "/10" << endl;
}
