#include <iostream>
#include <string>
using namespace std;

string pad(int n)
{
    if (n < 10)
        return "0" + to_string(n);
    return to_string(n);
}

int main()
{
    int hours, minutes, travel;
    cout << "Please enter the departure time seperated by a space: ";
    cin >> hours >> minutes;
    while (!(hours >= 0 && hours <= 23) || !(minutes >= 0 && minutes <= 59))
    {
        cout << "Sorry that time is invalid, please re-enter: ";
        cin >> hours >> minutes;
    }
    cout << "Please enter the travel time: ";
    cin >> travel;
    cout << endl << travel << " minutes is " << travel / 60 << " hours and " << travel % 60 << " minutes." << endl;
    minutes += travel;
    hours += minutes / 60;
    minutes %= 60;
    int days = hours / 24;
    hours %= 24;
    cout << "The ferry will arrive at " << pad(hours) << ":" << pad(minutes) << "." << endl;
    if (hours % 12 == 0) cout << "This is the same as 12";
    else cout << "This is the same as " << hours % 12;
    cout << ":" << pad(minutes) << (hours < 12 ? " AM." : " PM.") << endl;
    if (days > 0) cout << "It will be " << days << " days later." << endl;
    else cout << "It will be the same day." << endl;
    cout << "Bon voyage!" << endl;
    return 0;
}
