#include <cstdlib>
#include <ctime>
#include <iostream>
using namespace std;

int main() {
    srand(time(NULL));
    int n, t[13] = {};
    cout << "Number of rolls: ";
    while (cin >> n && (n < 1 || n > 30)) cout << "Out of range!\nNumber of rolls: ";
    for (int i = 1; i <= n; i++) {
        int a = rand() % 6 + 1, b = rand() % 6 + 1;
        cout << "Roll " << i << " was " << a << " and " << b << " (total " << a + b << ")" << endl;
        t[a + b]++;
    }
    for (int s = 2; s < 12; s++) cout << "Total of " << s << ": " << t[s] << endl;
}
