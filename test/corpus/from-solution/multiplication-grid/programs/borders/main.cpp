#include <iomanip>
#include <iostream>
using namespace std;

void rule(int n) {
    for (int i = 0; i < n; i++) cout << "+-----";
    cout << "+\n";
}

int main() {
    int n;
    do {
        cout << "Pick a number from 1 to 12: ";
        cin >> n;
        if (n < 1 || n > 12) cout << "Sorry, " << n << " is not allowed.\n";
    } while (n < 1 || n > 12);
    rule(n);
    for (int a = 1; a <= n; a++) {
        for (int b = 1; b <= n; b++) cout << "|" << setw(4) << a * b << " ";
        cout << "|\n";
        rule(n);
    }
}
