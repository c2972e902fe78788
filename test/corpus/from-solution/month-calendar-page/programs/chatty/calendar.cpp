#include <iostream>
#include <iomanip>
#include <string>
using namespace std;

bool isLeap(int y) { return (y % 4 == 0 && y % 100 != 0) || y % 400 == 0; }

int main()
{
    string months[] = {"January","February","March","April","May","June","July","August","September","October","November","December"};
    int days[] = {31,28,31,30,31,30,31,31,30,31,30,31};
    int month, year, first;
    cout << "Hello! I can draw any month for you.\n\n";
    cout << "Please enter the month (1 for January etc): ";
    cin >> month;
    cout << "Great, now the year: ";
    cin >> year;
    cout << "0) Sunday\n1) Monday\n2) Tuesday\n3) Wednesday\n4) Thursday\n5) Friday\n6) Saturday\n";
    cout << "Which one does the month start on? ";
    cin >> first;
    if (isLeap(year)) {
        days[1] = 29;
        cout << "Fun fact, thats a leap year!\n";
    }
    cout << "\n              " << months[month-1] << " of " << year << endl;
    cout << string(42, '=') << endl;
    cout << "   Sun   Mon   Tue   Wed   Thu   Fri   Sat" << endl;
    cout << string(first * 6, ' ');
    for (int d = 1; d <= days[month-1]; d++) {
        cout << setw(6) << d;
        if ((d + first) % 7 == 0) cout << "\n\n";
    }
    cout << "\n" << string(42, '=') << endl;
    cout << months[month-1] << " is " << days[month-1] << " days long. Have a nice month!" << endl;
}
