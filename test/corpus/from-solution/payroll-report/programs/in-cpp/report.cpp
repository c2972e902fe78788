#include <iomanip>
#include <iostream>
#include <string>
using namespace std;

int main()
{
    string names[6];
    int hours[6], num = 0;
    double rates[6];
    cout << "Enter the number of employees: ";
    while (cin >> num && (num < 1 || num > 6))
        cout << "Invalid number of employees.\nEnter the number of employees: ";
    for (int i = 0; i < num; i++) {
        cout << "Enter name: ";
        cin >> names[i];
        cout << "Enter hours: ";
        while (cin >> hours[i] && (hours[i] < 0 || hours[i] > 80))
            cout << "Invalid number of hours.\nEnter hours: ";
        cout << "Enter rate: ";
        cin >> rates[i];
    }
    cout << fixed << setprecision(2);
    cout << "\nPAYROLL REPORT\n" << string(56, '=') << endl;
    cout << "Name       Hours      Rate   Regular  Overtime     Gross\n";
    int sumHours = 0, otCount = 0;
    double sumReg = 0, sumOt = 0, sumGross = 0;
    for (int i = 0; i < num; i++) {
        double reg = hours[i] * rates[i];
        double ot = 0;
        if (hours[i] > 40) {
            reg = 40 * rates[i];
            ot = 1.5 * rates[i] * (hours[i] - 40);
            otCount++;
        }
        cout << left << setw(11) << names[i] << right << setw(5) << hours[i] << setw(10) << rates[i]
             << setw(10) << reg << setw(10) << ot << setw(10) << reg + ot << endl;
        sumHours += hours[i];
        sumReg += reg;
        sumOt += ot;
        sumGross += reg + ot;
    }
    cout << string(56, '-') << endl;
    cout << "Totals     " << setw(5) << sumHours << setw(20) << sumReg << setw(10) << sumOt << setw(10) << sumGross << endl;
    cout << "Number who worked overtime: " << otCount << endl;
}
