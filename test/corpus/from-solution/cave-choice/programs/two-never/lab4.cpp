#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;
int main() {
    srand(time(NULL));
    int sum = 0, c;
    char k;
    do {
        cout << "You see two caves. Enter 1 or 2: ";
        cin >> c;
        int friendly = rand() % 2;
        if (c == friendly) {
            int t = 10 + rand() % 41;
            sum += t;
            cout << "A happy dragon gives you " << t << " coins\n";
        } else cout << "A scary dragon chases you outside\n";
        cout << "Again? (y/n): ";
        cin >> k;
    } while (k != 'n');
    cout << "You have " << sum << " coins in total\n";
}
