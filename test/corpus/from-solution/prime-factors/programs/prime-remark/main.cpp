#include <iostream>
#include <vector>
using namespace std;

int main() {
    cout << "Prime Factorization Program\n---------------------------\n";
    cout << "Please enter a number greater than 1: ";
    long value;
    cin >> value;
    if (value < 2) {
        cout << "Invalid entry. Run the program again.\n";
    } else {
        vector<long> f;
        for (long p = 2; value != 1;) {
            if (value % p) p++;
            else { f.push_back(p); value /= p; }
        }
        cout << "The factors are: ";
        for (size_t i = 0; i < f.size(); i++) cout << f[i] << (i + 1 < f.size() ? ", " : ".\n");
        cout << "I found " << f.size() << " of them.\n";
        if (f.size() == 1) cout << "Your number is prime!\n";
    }
}
