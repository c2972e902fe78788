#include <iostream>
using namespace std;

int main() {
    int n, count = 0;
    cout << "Enter a whole number: ";
    cin >> n;
    if (n < 2) {
        cout << "The number must be at least 2." << endl;
        return 0;
    }
    cout << "Prime factors:";
    for (int d = 2; n > 1; d++) {
        while (n % d == 0) {
            cout << " " << d;
            n /= d;
            count++;
        }
    }
    cout << endl << "Number of factors: " << count << endl;
    return 0;
}
