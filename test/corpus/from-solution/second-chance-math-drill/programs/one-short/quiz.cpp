#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

int main()
{
    srand(time(0));
    int menu, problems, points = 0;
    cout << "Pick 1 for adding or 2 for subtracting: ";
    cin >> menu;
    while (menu != 1 && menu != 2) {
        cout << "Not a option! Pick 1 or 2: ";
        cin >> menu;
    }
    cout << "How many problems (1-5): ";
    cin >> problems;
    while (problems < 1) {
        cout << "Not a option! Pick 1-5: ";
        cin >> problems;
    }
    for (int i = 1; i < problems; i++) {
        int x = rand() % 10, y = rand() % 10, answer, Answer;
        if (menu == 1) {
            Answer = x + y;
            cout << x << " + " << y << " = ";
        } else if (x > y) {
            Answer = x - y;
            cout << x << " - " << y << " = ";
        } else {
            Answer = y - x;
            cout << y << " - " << x << " = ";
        }
        cin >> answer;
        if (answer == Answer) {
            cout << "Correct!" << endl;
            points += 2;
        } else {
            cout << "Wrong, try it again: ";
            cin >> answer;
            if (answer == Answer) {
                cout << "Correct!" << endl;
                points += 1;
            } else
                cout << "Wrong. The answer was " << answer << endl;
        }
    }
    cout << "Total points " << points << " out of " << problems * 2 << endl;
    return 0;
}
