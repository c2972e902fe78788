#include <iostream>
using namespace std;
int main() {
    int n, a[10];
    cout << "how many numbers" << endl;
    cin >> n;
    for (int i = 0; i < n; i++) {
        cout << "enter a number" << endl;
        cin >> a[i];
    }
    int lo = a[0], hi = a[0], sum = 0;
    for (int i = 1; i < n; i++) {
        if (a[i] < lo) lo = a[i];
        if (a[i] > hi) hi = a[i];
        sum += a[i];
    }
    cout << "smallest " << lo << endl << "largest " << hi << endl;
    cout << "sum " << sum << endl << "mean " << (double)sum / n << endl;
    cout << "even ";
    for (int i = 0; i < n; i++)
        if (i % 2 == 0) cout << a[i] << " ";
    for (int i = 0; i < n - 1; i++)
        if (a[i] > a[i + 1]) swap(a[i], a[i + 1]);
    cout << endl << "sorted ";
    for (int i = 0; i < n; i++) cout << a[i] << " ";
    cout << endl;
}
