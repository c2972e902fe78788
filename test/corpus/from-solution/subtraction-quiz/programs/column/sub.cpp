#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

int main()
{
    srand(time(0));
    int count = 0, score = 0;
    while (count < 5)
    {
        int top = rand() % 10;
        int bottom = rand() % 10;
        if (top < bottom) swap(top, bottom);
        cout << "\n  " << top << "\n- " << bottom << "\n---\nAnswer: ";
        int answer;
        cin >> answer;
        if (answer == top - bottom)
        {
            cout << "Correct!" << endl;
            score++;
        }
        else
            cout << "Wrong, it is " << top - bottom << "." << endl;
        count++;
    }
    cout << "\nRight answers: " << score << endl;
    cout << "Grade: " << score * 100 / 5 << "%" << endl;
    return 0;
}
