#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;
int main() {
    srand(time(0));
    int l, ans, score = 0;
    do { cout << "Difficulty level: "; cin >> l; } while (l < 0 || l > 3);
    int lo = l == 3 ? 100 : l == 2 ? 10 : 0, n = l == 3 ? 900 : l == 2 ? 90 : 10;
    for (int i = 0; i < 10; i++) {
        int a = lo + rand() % n, b = lo + rand() % n;
        cout << a << " + " << b << " = ";
        cin >> ans;
        if (ans == a + b) score++;
        for (int t = 0; t < 3 && ans != a + b; t++) {
            cout << "Wrong answer\n" << a << " + " << b << " = ";
            cin >> ans;
        }
        if (ans == a + b) cout << "Good!\n";
        else cout << "Wrong answer\nIt is " << a + b << "\n";
    }
    cout << "Final score " << score << " of 10\n";
}
