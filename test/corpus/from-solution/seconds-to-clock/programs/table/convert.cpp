#include <iostream>
#include <iomanip>
using namespace std;

void line() { cout << "--------------------------------" << endl; }

int main()
{
    long secs;
    int d = 0, h = 0, m = 0;
    line();
    cout << "   LAB 2 - SECONDS BREAKDOWN" << endl;
    line();
    cout << "Total time (in seconds) --> ";
    cin >> secs;
    while (secs >= 86400) { secs -= 86400; d++; }
    while (secs >= 3600) { secs -= 3600; h++; }
    while (secs >= 60) { secs -= 60; m++; }
    cout << endl << setw(8) << "DAYS" << setw(8) << "HRS" << setw(8) << "MINS" << setw(8) << "SECS" << endl;
    line();
    cout << setw(8) << d << setw(8) << h << setw(8) << m << setw(8) << secs << endl;
}
