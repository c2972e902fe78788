#include <iomanip>
#include <iostream>
using namespace std;

int main() {
    int t[7];
    for (int i = 0; i < 7; i++) {
        cout << "Temp on day " << i + 1 << "? ";
        cin >> t[i];
    }
    double sum = 0;
    for (int i = 1; i < 7; i++) sum += t[i];
    double avg = sum / 7;
    int hi = t[0], lo = t[0], n = 0;
    for (int i = 1; i < 6; i++) {
        if (t[i] > hi) hi = t[i];
        if (t[i] < lo) lo = t[i];
    }
    for (int i = 0; i < 7; i++)
        if (avg > t[i]) n++;
    cout << "Avg = " << fixed << setprecision(1) << avg << endl;
    cout << "Highest = " << hi << endl;
    cout << "Lowest = " << lo << endl;
    cout << "Above average days = " << n << endl;
}
