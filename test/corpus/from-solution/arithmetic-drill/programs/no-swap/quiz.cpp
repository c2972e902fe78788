#include <iostream>
#include <iomanip>
#include <cstdlib>
#include <ctime>
using namespace std;

int main()
{
    srand(time(NULL));
    int questions, score = 0;
    cout << "Amount of questions (1-20): ";
    cin >> questions;
    if (questions < 1 || questions > 20)
    {
        cout << "Invalid amount. Enter again: ";
        cin >> questions;
    }
    for (int i = 1; i <= questions; i++)
    {
        int a = rand() % 12 + 1, b = rand() % 12 + 1, o = rand() % 3;
        int real, mine;
        if (o == 0) { cout << a << " + " << b; real = a + b; }
        else if (o == 1)
        {
            if (a < b) { a = b; b = a; }
            cout << a << " - " << b;
            real = a - b;
        }
        else { cout << a << " * " << b; real = a * b; }
        cout << " = ";
        cin >> mine;
        if (mine == real) { cout << "Correct\n"; score++; }
        else cout << "Wrong, it is " << real << "\n";
    }
    double pct = score * 100.0 / questions;
    cout << "You got " << score << " of " << questions << ", " << fixed << setprecision(1) << pct << "%\n";
    if (pct >= 80) cout << "Excellent\n";
    else if (pct >= 50) cout << "Good\n";
    else cout << "Keep practicing\n";
}
