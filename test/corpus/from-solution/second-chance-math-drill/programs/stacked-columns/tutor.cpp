// Math Tutor program
#include <iostream>
#include <iomanip>
#include <cstdlib>
#include <ctime>
using namespace std;

int main()
{
    int choice, howMany, top, bottom, answer, student, total = 0;
    char sign;
    srand(time(0));

    cout << "\tMath Tutor Menu\n1. Addition problems\n2. Subtraction problems\n";
    cout << "Enter your choice: ";
    cin >> choice;
    while (choice < 1 || choice > 2)
    {
        cout << "The valid choices are 1 and 2. Please choose: ";
        cin >> choice;
    }
    cout << "How many problems would you like? ";
    cin >> howMany;
    while (howMany < 1 || howMany > 5)
    {
        cout << "ERROR, you can only do 1 through 5. Enter again: ";
        cin >> howMany;
    }

    for (int p = 0; p < howMany; p++)
    {
        top = rand() % 10;
        bottom = rand() % 10;
        if (choice == 1) { sign = '+'; answer = top + bottom; }
        else
        {
            if (bottom > top) swap(top, bottom);
            sign = '-'; answer = top - bottom;
        }
        cout << "\n" << setw(4) << top << endl;
        cout << sign << setw(3) << bottom << endl;
        cout << "----" << endl;
        cin >> student;
        if (student == answer)
        {
            cout << "Congratulations! That's right.\n";
            total += 2;
        }
        else
        {
            cout << "Sorry, thats wrong. One more try: ";
            cin >> student;
            if (student == answer)
            {
                cout << "Congratulations! That's right.\n";
                total++;
            }
            else
                cout << "Sorry, the correct answer is " << answer << ".\n";
        }
    }
    cout << "\nPoints possible: " << howMany * 2 << "\nPoints earned:   " << total << endl;
    return 0;
}
