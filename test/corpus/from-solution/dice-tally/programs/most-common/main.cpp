#include <iomanip>
#include <iostream>
#include <map>
#include <random>
using namespace std;

int main() {
    random_device rd;
    mt19937 gen(rd());
    uniform_int_distribution<> d6(1, 6);
    int n;
    cout << "Roll the dice how many times (max 30)? ";
    while (cin >> n && (n < 1 || n > 30)) cout << "I can't do that many. Enter 1-30: ";
    cout << "Rolling " << n << " times..." << endl;
    map<int, int> seen;
    for (int i = 1; i <= n; i++) {
        int a = d6(gen), b = d6(gen);
        cout << i << ") " << a << " and " << b << " make " << a + b << endl;
        seen[a + b]++;
    }
    cout << endl << "Sum  Count" << endl;
    int best = 2;
    for (int s = 2; s <= 12; s++) {
        cout << setw(3) << s << setw(7) << seen[s] << endl;
        if (seen[s] > seen[best]) best = s;
    }
    cout << "Most common sum: " << best << endl;
}
