#include <iostream>
using namespace std;

void convert(int &hours, char &half) {
    half = hours >= 12 ? 'P' : 'A';
    if (hours > 12) hours -= 12;
    if (hours == 0) hours = 12;
}

int main() {
    int hours, mins;
    char half, more;
    cout << "Military Time Converter\n\n";
    do {
        cout << "What is the hour? ";
        cin >> hours;
        cout << "What is the minute? ";
        cin >> mins;
        if (hours >= 0 && hours < 24 && mins >= 0 && mins < 60) {
            convert(hours, half);
            cout << "Standard time: " << hours << ":";
            if (mins < 10) cout << "0";
            cout << mins << " " << half << ".M.\n";
        } else cout << "There is no such time.\n";
        cout << "Do you want to go again? (y/n) ";
        cin >> more;
    } while (more == 'y' || more == 'Y');
    cout << "Goodbye!\n";
}
