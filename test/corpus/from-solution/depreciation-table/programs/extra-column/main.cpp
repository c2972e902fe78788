#include <iostream>
#include <iomanip>
using namespace std;
int main() {
    double cost, salv, acc = 0;
    int n, mark = -1;
    cout << "*** ASSET REPORT ***\nEnter cost: "; cin >> cost;
    cout << "Enter salvage: "; cin >> salv;
    cout << "Enter useful life: "; cin >> n;
    double book = cost;
    cout << fixed << setprecision(2) << "YEAR     EXPENSE  BOOK VALUE ACCUMULATED\n";
    for (int i = 1; i <= n; i++) {
        double e = book * 2 / n;
        if (e > book - salv) e = book - salv;
        book -= e;
        acc += e;
        cout << setw(4) << i << setw(12) << e << setw(12) << book << setw(12) << acc << endl;
        if (mark < 0 && book * 5 < cost * 2) mark = i;
    }
    cout << "TOTAL EXPENSE: " << acc << "\nBELOW 40 PERCENT: ";
    if (mark < 0) cout << "never\n"; else cout << "year " << mark << endl;
}
