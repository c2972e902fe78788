#include <bits/stdc++.h>
using namespace std;

int main() {
    int n; double price;
    cout << "legs? ";
    cin >> n;
    while (n < 1 or n > 6) { cout << "nope, 1-6 only. legs? "; cin >> n; }
    cout << "price? ";
    cin >> price;
    vector<int> mi(n);
    vector<double> ga(n), r(n);
    for (int i = 0; i < n; i++) {
        cout << "type the miles and then the gallons for leg " << i+1 << "\n";
        cin >> mi[i] >> ga[i];
        while (ga[i] <= 0) { cout << "bad gallons, type them again\n"; cin >> ga[i]; }
        r[i] = mi[i] / ga[i];
    }
    cout << fixed;
    cout << "leg miles gallons mpg cost rating\n";
    int M = 0; double G = 0;
    for (int i = 0; i < n; i++) {
        cout << i+1 << " " << mi[i] << " " << setprecision(2) << ga[i] << " " << setprecision(1) << r[i] << " " << setprecision(2) << ga[i]*price << " ";
        cout << (r[i] < 20 ? "poor" : r[i] < 30 ? "fair" : "good") << "\n";
        M += mi[i]; G += ga[i];
    }
    cout << "best leg " << max_element(r.begin(), r.end()) - r.begin() + 1 << "\n";
    cout << "miles " << M << "\ngallons " << G << "\ncost " << G*price << "\n";
    cout << "mpg " << setprecision(1) << M/G << "\n";
}
