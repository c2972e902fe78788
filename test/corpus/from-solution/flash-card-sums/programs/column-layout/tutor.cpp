// Math tutor - shows the problem like on paper
#include <iostream>
#include <iomanip>
#include <random>
#include <string>
#include <vector>
using namespace std;

random_device rd;
default_random_engine eng(rd());

int pick(int lo, int hi)
{
    uniform_int_distribution<int> d(lo, hi);
    return d(eng);
}

int main()
{
    vector<string> praise = {"Very good!", "Excellent!", "Well done!", "You got it!"};
    vector<string> retry = {"Sorry, try again.", "Not yet, keep going.", "Don't give up!", "Have another look."};
    int count, firstTry = 0, errors = 0;
    cout << "MATH TUTOR\n----------\nNumber of cards to practice: ";
    cin >> count;
    for (int c = 0; c < count; c++)
    {
        int top = pick(1, 9);
        int bottom = pick(1, 9);
        int answer = -1, misses = 0;
        while (answer != top + bottom)
        {
            cout << "\n" << setw(4) << top << "\n+" << setw(3) << bottom << "\n----\nSum: ";
            cin >> answer;
            if (answer != top + bottom)
            {
                cout << retry[pick(0, 3)] << endl;
                misses++;
            }
        }
        cout << praise[pick(0, 3)] << endl;
        errors += misses;
        if (misses == 0) firstTry++;
    }
    cout << "\nFirst try score : " << firstTry << " / " << count << endl;
    cout << "Wrong answers   : " << errors << endl;
}
