#include <algorithm>
#include <iomanip>
#include <iostream>
#include <numeric>
#include <vector>
using namespace std;

int main() {
    vector<int> v(7);
    cout << "Welcome to the weather station!" << endl;
    for (int i = 0; i < 7; i++) {
        cout << "Reading #" << i + 1 << ": ";
        cin >> v[i];
    }
    double avg = accumulate(v.begin(), v.end(), 0.0) / v.size();
    int low = *min_element(v.begin(), v.end()), above = 0;
    for (int x : v) if (x > avg) above++;
    cout << fixed << setprecision(1) << endl;
    cout << "Weekly average: " << avg << endl;
    cout << "Weekly high: " << *max_element(v.begin(), v.end()) << endl;
    cout << "Weekly low: " << low << endl;
    cout << "Days warmer than " << avg << ": " << above << endl;
    if (low < 0) cout << "Brr, there was frost this week!" << endl;
}
