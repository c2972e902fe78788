#include <iostream>
using namespace std;

int main() {
    const int DAY = 86400, HOUR = 3600, MINUTE = 60;
    int s;
    cout << "Time Converter" << endl;
    cout << "Enter number of seconds: ";
    cin >> s;
    cout << s << " seconds is" << endl;
    cout << "Days: " << s / DAY << endl;
    s %= DAY;
    cout << "Hours: " << s / HOUR << endl;
    s %= HOUR;
    cout << "Minutes: " << s / MINUTE << endl;
    cout << "Seconds: " << s % MINUTE << endl;
    return 0;
}
