#include <iostream>
#include <iomanip>
#include <vector>
using namespace std;
int main() {
    vector<double> v;
    double x, sum = 0;
    cout << "=== Daily Sales Program ===\nEnter sales amount or -1 to quit: ";
    while (cin >> x && x != -1) {
        v.push_back(x);
        sum += x;
        cout << "Enter sales amount or -1 to quit: ";
    }
    if (v.empty()) { cout << "There is no data.\n"; return 0; }
    cout << fixed << setprecision(2) << "\nStore No." << setw(12) << "Sales" << endl;
    int hi = 0;
    for (int i = 0; i < (int) v.size(); i++) {
        cout << setw(9) << i + 1 << setw(12) << v[i] << endl;
        if (v[i] > v[hi]) hi = i;
    }
    cout << "\nNumber of stores: " << v.size() << "\nTotal sales: " << sum << "\nAverage sales: " << sum / v.size() << endl;
    cout << "Store " << hi + 1 << " had the highest sales.\n\nSALES BAR CHART\n(Each * = $100)\n";
    for (int i = 0; i < (int) v.size(); i++) {
        cout << "Store " << i + 1 << ": ";
        for (double left = v[i]; left >= 100; left -= 100) cout << '*';
        cout << endl;
    }
}
