#include <iostream>
#include <iomanip>
#include <cstdlib>
#include <ctime>
using namespace std;

int getChoice(string text, int top)
{
    int n;
    cout << text << endl;
    cin >> n;
    if (n >= 1 && n <= top) return n;
    cout << "Thats not an option, try agian" << endl;
    return getChoice(text, top);
}

int main()
{
    srand(time(0));
    cout << "=========================\n       MATH  TUTOR\n=========================\n";
    int level = getChoice("Select level  (1) one digit  (2) two digits", 2);
    int mode = getChoice("Select  (1) add  (2) subtract  (3) multiply  (4) all of them", 4);
    int wrong = 0;
    for (int q = 1; q <= 8; q++)
    {
        int start = level == 1 ? 1 : 10;
        int m = mode == 4 ? rand() % 3 : mode - 1;
        int a = start + rand() % (start * 9), b = start + rand() % (start * 9), guess;
        if (m == 1 && a < b) swap(a, b);
        int results[3] = {a + b, a - b, a * b};
        cout << "\nQuestion " << q << " of 8\n   " << a << " " << "+-*"[m] << " " << b << " = ";
        cin >> guess;
        if (guess != results[m])
        {
            wrong++;
            cout << "Incorrect, " << a << " " << "+-*"[m] << " " << b << " = " << results[m] << endl;
        }
        else cout << "Good job!" << endl;
    }
    if (wrong > 2) cout << "\nYou should ask your teacher for help.\n";
    else cout << "\nLEVEL UP! You are ready for the next level.\n";
    cout << fixed << setprecision(2) << "Percentage : " << (8 - wrong) * 12.5 << " %\n";
    cout << "Wrong      : " << wrong << "\nRight      : " << 8 - wrong << endl;
}
