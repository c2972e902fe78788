#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>
using namespace std;

int main() {
    const string DAYS[] = {"Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"};
    srand(time(nullptr));
    cout << "Days are numbered from Sunday (0) to Saturday (6).\n";
    int right = 0;
    for (int i = 0; i < 5; i++) {
        int today = rand() % 7;
        int later = rand() % 19 + 2;
        int answer, day = (today + later) % 7;
        cout << "Today is " << DAYS[today] << ". Which day is it in " << later << " days? ";
        cin >> answer;
        if (answer == day) {
            cout << "Correct!\n";
            right++;
        } else {
            cout << "Wrong. It is " << DAYS[day] << ".\n";
        }
    }
    cout << "You got " << right << " of 5 right (" << right * 20 << "%).\n";
    cout << (right >= 3 ? "You passed.\n" : "Practise some more.\n");
}
