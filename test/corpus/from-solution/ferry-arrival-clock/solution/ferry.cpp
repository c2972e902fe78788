#include <iomanip>
#include <iostream>
using namespace std;

const int MINUTES_PER_DAY = 24 * 60;

int main() {
    int hour, minute, trip;
    while (true) {
        cout << "Departure time (hour minute): ";
        if (!(cin >> hour >> minute)) return 1;
        if (hour >= 0 && hour <= 23 && minute >= 0 && minute <= 59) break;
        cout << "That is not a valid time.\n";
    }
    cout << "Trip length in minutes: ";
    if (!(cin >> trip)) return 1;

    int total = hour * 60 + minute + trip;
    int days = total / MINUTES_PER_DAY;
    int h = total % MINUTES_PER_DAY / 60;
    int m = total % 60;

    cout << setfill('0');
    cout << "The trip takes " << trip / 60 << " hour(s) and " << trip % 60 << " minute(s).\n";
    cout << "Arrival: " << setw(2) << h << ':' << setw(2) << m << '\n';
    cout << "That is " << (h + 11) % 12 + 1 << ':' << setw(2) << m << (h < 12 ? " AM" : " PM") << '\n';
    if (days == 0)
        cout << "You arrive the same day.\n";
    else
        cout << "You arrive " << days << " day(s) later.\n";
    cout << "Enjoy the crossing!\n";
    return 0;
}
