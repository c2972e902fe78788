#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

int main() {
    srand(time(NULL));
    int level, score = 0;
    do {
        cout << "Level: ";
        cin >> level;
    } while (level < 1 || level > 3);
    int base[] = {0, 10, 100}, size[] = {10, 90, 900};
    for (int i = 1; i < 10; i++) {
        int a = base[level - 1] + rand() % size[level - 1];
        int b = base[level - 1] + rand() % size[level - 1];
        int ans, tries = 0;
        cout << "What is " << a << " + " << b << "? ";
        cin >> ans;
        if (ans == a + b) score++;
        while (ans != a + b) {
            cout << "Wrong.\n";
            if (++tries == 3) {
                cout << "The answer is " << a + b << ".\n";
                break;
            }
            cout << "What is " << a << " + " << b << "? ";
            cin >> ans;
        }
    }
    cout << "Score: " << score << endl;
}
