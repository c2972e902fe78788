#include <iostream>
#include <cmath>
using namespace std;

int main() {
    int limit, count = 0, sum = 0;
    cout << "Upper limit? ";
    cin >> limit;
    if (limit < 2) {
        cout << "There are no primes." << endl;
        return 0;
    }
    cout << "The primes are: ";
    for (int i = 2; i <= limit; i++) {
        bool prime = true;
        for (int j = 2; j < sqrt(i); j++) {
            if (i % j == 0)
                prime = false;
        }
        if (prime) { cout << i << " "; count++; sum += i; }
    }
    cout << "\nCount is " << count << "\nSum is " << sum << endl;
    return 0;
}
