#include <iostream>
#include <iomanip>
#include <string>
using namespace std;

void line() {
    cout << "+" << string(57, '-') << "+\n";
}

int main() {
    double bal, rate, sum = 0;
    int years;
    cout << "SAVINGS CALCULATOR\n";
    cout << "Initial investment....: ";
    cin >> bal;
    cout << "Percent per year......: ";
    cin >> rate;
    cout << "Term in years.........: ";
    cin >> years;
    cout << fixed << setprecision(2);
    line();
    cout << "| Yr |     Opening     |    Interest    |     Closing     |\n";
    line();
    for (int y = 1; y <= years; y++) {
        double add = bal * rate * 0.01;
        cout << "|" << setw(3) << y << " |$" << setw(15) << bal << " |$" << setw(14) << add
             << " |$" << setw(15) << bal + add << " |\n";
        bal += add;
        sum += add;
    }
    line();
    cout << "Balance after " << years << " years: " << bal << " USD\n";
    cout << "Total interest: " << sum << " USD\n";
}
