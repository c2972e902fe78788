#include <iostream>
#include <iomanip>
using namespace std;

const int SENTINEL = -999;

int main()
{
    int temp, days = 0, high = -41, low = 111;
    double total = 0.0;

    cout << "Enter the temperature or " << SENTINEL << " to quit: ";
    cin >> temp;
    while (temp != SENTINEL)
    {
        days++;
        total += temp;
        if (temp >= high)
            high = temp;
        if (temp <= low)
            low = temp;
        cout << "Enter the temperature or " << SENTINEL << " to quit: ";
        cin >> temp;
    }

    if (days > 0)
    {
        cout << fixed << showpoint << setprecision(2);
        cout << "\n      WEATHER REPORT\n==========================\n";
        cout << "Highest.........." << setw(8) << high << endl;
        cout << "Lowest..........." << setw(8) << low << endl;
        cout << "Average.........." << setw(8) << total / days << endl;
        cout << "Readings........." << setw(8) << days << endl;
    }
    else
        cout << "\nNo readings were recorded.\n";
    cout << "Have a nice day!" << endl;
    return 0;
}
