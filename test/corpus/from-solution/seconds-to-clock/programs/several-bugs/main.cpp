#include <iostream>
using namespace std;
int main()
{
    int total;
    cout << "Seconds to convert: ";
    cin >> total;
    int days = total / 86400;
    int hours = total / 3600 % 12;
    int minutes = total % 60;
    int seconds = total % 60;
    if (days > 0)
        cout << days << " days" << endl;
    cout << hours << " hours" << endl;
    cout << minutes << " minutes" << endl;
    cout << seconds << " seconds" << endl;
    return 0;
}
