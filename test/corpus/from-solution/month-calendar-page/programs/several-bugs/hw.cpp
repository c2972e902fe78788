#include <iostream>
#include <iomanip>
using namespace std;
int main() {
    string name[13] = {"","January","February","March","April","May","June","July","August","September","October","November","December"};
    int month, year, start, days = 31;
    cout << "Month? "; cin >> month;
    cout << "Year? "; cin >> year;
    cout << "Starting weekday? "; cin >> start;
    if (month == 4 || month == 6 || month == 9) days = 30;
    if (month == 2) {
        days = 28;
        if (year % 400 == 0 || (year % 4 == 0 && year % 100 != 0)) days = 29;
    }
    cout << "Calendar for " << name[month] << "\n  Su  Mo  Tu  We  Th  Fr  Sa\n";
    for (int i = 0; i < start; i++) cout << "    ";
    for (int i = 1; i <= days; i++) {
        cout << setw(4) << i;
        if (i % 7 == 0) cout << endl;
    }
    cout << endl << days << " days" << endl;
}
