#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

int main()
{
    srand(time(0));
    int wanted, finished = 0, score = 0, n1 = 0, n2 = 0, answer;
    bool fresh = true;
    cout << "Hi! I will quiz you on the tables from 1 to 9.\nHow many this time? ";
    cin >> wanted;
    while (finished < wanted && cin)
    {
        if (fresh) { n1 = rand() % 9 + 1; n2 = rand() % 9 + 1; }
        cout << "Multiply " << n1 << " by " << n2 << ": ";
        cin >> answer;
        if (answer == n1 * n2)
        {
            int p = rand() % 4;
            if (p == 0) cout << "Right, good job.\n";
            else if (p == 1) cout << "Yes! You're a star.\n";
            else if (p == 2) cout << "Amazing.\n";
            else cout << "You got it.\n";
            if (fresh) score++;
            finished++;
            fresh = true;
        }
        else
        {
            cout << "That's not it.\n";
            fresh = false;
        }
    }
    cout << "Out of " << wanted << " questions you solved " << score << " on the first attempt.\n";
}
