#include <iostream>
#include <iomanip>
using namespace std;

int getInt(string prompt, int a, int b) {
    int x;
    cout << prompt;
    cin >> x;
    while (x < a || x > b) {
        cout << "Sorry thats out of range\n" << prompt;
        cin >> x;
    }
    return x;
}
int main() {
    int n = getInt("Last base: ", 1, 12);
    int m = getInt("Last exponent: ", 2, 5);
    unsigned long long total[5] = {};
    cout << "    ";
    for (int j = 1; j <= m; j++) cout << setw(9) << "n^" << j;
    cout << "\n";
    for (int i = 1; i <= n; i++) {
        unsigned long long val = i;
        cout << "    ";
        for (int j = 0; j < m; j++) {
            cout << " " << setw(9) << val;
            total[j] += val;
            val *= val;
        }
        cout << "\n";
    }
    cout << "Sum:";
    for (int j = 0; j < m; j++) cout << " " << setw(9) << total[j];
    cout << "\n";
}
