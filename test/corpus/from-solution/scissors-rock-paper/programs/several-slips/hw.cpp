#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

string word(int x)
{
    if (x == 0) return "scissors";
    else if (x == 1) return "rock";
    else return "paper";
}

int main()
{
    srand(time(0));
    int u, w = 0, l = 0;
    while (w < 3 && l < 3)
    {
        cout << "Pick scissors(0) rock(1) paper(2): ";
        cin >> u;
        if (u < 0 && u > 2)
        {
            cout << "Invalid" << endl;
            continue;
        }
        int c = rand() % 3;
        cout << "Computer has " << word(c) << ", you have " << word(u) << endl;
        if (u == c)
            cout << "Its a tie" << endl;
        if ((u == 0 && c == 2) || (u == 1 && c == 0) || (u == 2 && c == 1))
        {
            cout << "You win" << endl;
            w++;
        }
        else
        {
            cout << "You lose" << endl;
            l++;
        }
        cout << "You " << w << " : Computer " << l << endl;
    }
    if (w == 3) cout << "You won the match" << endl;
    else cout << "Computer won the match" << endl;
}
