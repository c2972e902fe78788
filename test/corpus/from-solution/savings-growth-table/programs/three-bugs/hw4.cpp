#include <iostream>
using namespace std;

int main() {
    double dep, rate;
    int yrs;
    cout << "deposit: ";
    cin >> dep;
    cout << "rate: ";
    cin >> rate;
    cout << "years: ";
    cin >> yrs;
    double bal = dep;
    for (int i = 0; i < yrs; i++) {
        double in = dep * rate / 100;
        bal = bal + in;
        cout << "Year " << i << "  interest $" << in << "  balance $" << bal << endl;
    }
    cout << "Final balance $" << bal << endl;
    cout << "Total interest $" << bal - dep << endl;
    return 0;
}
