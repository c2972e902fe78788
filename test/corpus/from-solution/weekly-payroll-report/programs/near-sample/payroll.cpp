#include <iostream>
#include <iomanip>
#include <string>
using namespace std;

int main() {
    string name[10];
    int hours[10], n, over = 0;
    double gross[10], rate, sum = 0;
    cout << "Weekly Payroll" << endl << "Number of employees: ";
    cin >> n;
    for (int i = 0; i < n; i++) {
        cout << "Name of employee " << i + 1 << ": ";
        cin >> name[i];
        do {
            cout << "Hours worked: ";
            cin >> hours[i];
            if (hours[i] < 0 || hours[i] > 60) cout << "Hours must be between 0 and 60." << endl;
        } while (hours[i] < 0 || hours[i] > 60);
        cout << "Hourly rate: ";
        cin >> rate;
        gross[i] = hours[i] * rate;
        if (hours[i] > 40) { gross[i] += (hours[i] - 40) * rate / 2; over++; }
        sum += gross[i];
    }
    cout << fixed << setprecision(2) << "\nName\tHours\tGross\tTax\tNet\n";
    for (int i = 0; i < n; i++)
        cout << name[i] << "\t" << hours[i] << "\t" << gross[i] << "\t" << gross[i] * .2 << "\t" << gross[i] * .8 << endl;
    cout << "\nTotal gross pay: $" << sum << endl;
    cout << "Total net pay: $" << sum * .8 << endl;
    cout << "Employees with overtime: " << over << endl;
    return 0;
}
