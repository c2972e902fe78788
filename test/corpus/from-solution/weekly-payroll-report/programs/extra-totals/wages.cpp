// Program 4: wages
#include <iostream>
#include <iomanip>
#include <string>
#include <vector>
using namespace std;

struct Worker { string name; int hrs; double gross, tax, net; };

Worker readWorker() {
    Worker w;
    double wage;
    cout << "\nWorker's name >> ";
    cin >> w.name;
    cout << "Hours this week >> ";
    cin >> w.hrs;
    while (!(w.hrs >= 0 && w.hrs <= 60)) {
        cout << "Invalid hours, re-enter >> ";
        cin >> w.hrs;
    }
    cout << "Wage per hour >> ";
    cin >> wage;
    int extra = w.hrs > 40 ? w.hrs - 40 : 0;
    w.gross = (w.hrs - extra) * wage + extra * wage * 1.5;
    w.tax = w.gross * 0.2;
    w.net = w.gross - w.tax;
    return w;
}

int main() {
    cout << "********************\n*  WAGE CALCULATOR *\n********************\n";
    int count, ot = 0;
    cout << "Workers on payroll >> ";
    cin >> count;
    vector<Worker> all;
    for (int i = 0; i < count; i++) all.push_back(readWorker());
    double g = 0, t = 0, n = 0;
    cout << fixed << setprecision(2) << "\n    Worker       Hrs     Gross       Tax       Net\n";
    for (int i = 0; i < count; i++) {
        Worker w = all[i];
        cout << setw(2) << i + 1 << ". " << left << setw(12) << w.name << right << setw(4) << w.hrs
             << setw(10) << w.gross << setw(10) << w.tax << setw(10) << w.net << endl;
        g += w.gross; t += w.tax; n += w.net;
        if (w.hrs > 40) ot++;
    }
    cout << "\nSum of gross wages: $" << g << "\nSum of taxes: $" << t << "\nSum of net wages: $" << n;
    cout << "\nWorkers over 40 hours: " << ot << endl;
}
