#include <algorithm>
#include <iomanip>
#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n, sum = 0;
    cout << "Number Facts\nHow many numbers? ";
    cin >> n;
    vector<int> v(n), evens;
    for (int i = 0; i < n; i++) {
        cout << "Enter number " << i + 1 << ": ";
        cin >> v[i];
        sum += v[i];
        if (v[i] % 2 == 0) evens.push_back(v[i]);
    }
    sort(v.begin(), v.end());
    cout << "Smallest: " << v.front() << endl;
    cout << "Largest: " << v.back() << endl;
    cout << "Sum: " << sum << endl;
    cout << "Mean: " << fixed << setprecision(2) << 1.0 * sum / n << endl;
    cout << "Even numbers: ";
    if (evens.empty()) cout << "None";
    for (int e : evens) cout << e << " ";
    cout << endl << "Sorted list: ";
    for (int x : v) cout << x << " ";
    cout << endl;
}
