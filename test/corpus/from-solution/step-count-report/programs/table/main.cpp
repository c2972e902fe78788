#include <iostream>
#include <iomanip>
#include <vector>
#include <string>
using namespace std;
int main() {
    int target, days;
    cout << "STEP TRACKER v1.0\nWhat is your step goal? ";
    cin >> target;
    do {
        cout << "How many days (1-7)? ";
        if (!(cin >> days)) return 0;
        if (days < 1 || days > 7) cout << "Out of range.\n";
    } while (days < 1 || days > 7);
    vector<int> v(days);
    for (int i = 0; i < days; i++) { cout << "Day " << i + 1 << " steps: "; cin >> v[i]; }
    cout << "\nDay | Steps | Graph\n----+-------+--------------\n";
    int sum = 0, hi = -1, hiDay = 0, hit = 0;
    for (int i = 0; i < days; i++) {
        cout << setw(3) << i + 1 << " | " << setw(5) << v[i] << " | " << string(v[i] / 1000, '*') << endl;
        sum += v[i];
        if (v[i] > hi) { hi = v[i]; hiDay = i + 1; }
        if (v[i] >= target) hit++;
    }
    cout << "----+-------+--------------\nTotal steps.... " << sum << "\nDaily average.. " << fixed << setprecision(1) << 1.0 * sum / days
         << "\nTop day........ " << hiDay << "\nGoal reached... " << hit << endl;
}
