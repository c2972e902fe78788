#include <iostream>
#include <iomanip>
using namespace std;
int main()
{
    string nm[10];
    int hr[10], emp, extra = 0;
    double gp[10], rt, a = 0, b = 0;
    cout << "enter amount of employees ";
    cin >> emp;
    for (int i = 0; i < emp; i++) {
        cout << "enter name ";
        cin >> nm[i];
        cout << "enter hours ";
        cin >> hr[i];
        while (hr[i] < 0 && hr[i] > 60) {
            cout << "error, enter hours again ";
            cin >> hr[i];
        }
        cout << "enter rate ";
        cin >> rt;
        if (hr[i] > 40) { gp[i] = 40 * rt + (hr[i] - 40) * rt * (3 / 2); extra++; }
        else gp[i] = hr[i] * rt;
    }
    cout << setprecision(2) << fixed << "name | hours | gross | tax | net" << endl;
    for (int i = 0; i < emp; i++) {
        int tax = gp[i] * 0.2;
        cout << nm[i] << " | " << hr[i] << " | " << gp[i] << " | " << (double)tax << " | " << gp[i] - tax << endl;
        a += gp[i];
        b += gp[i] - tax;
    }
    cout << "total gross " << a << endl << "total net " << b << endl << "overtime employees " << extra << endl;
}
