#include <iostream>
#include <iomanip>
using namespace std;
int main() {
    long n;
    int steps = 0;
    cout << "Start: ";
    cin >> n;
    if (n < 1) cout << "Cant use " << n << ", it is too small" << endl;
    else {
        cout << setw(6) << n;
        while (n != 1) {
            n = (n % 2 == 0) ? n / 2 : n * 3 + 1;
            steps++;
            if (steps % 10 == 0) cout << endl;
            cout << setw(6) << n;
        }
        cout << "\n\nTotal steps: " << steps << endl;
    }
}
