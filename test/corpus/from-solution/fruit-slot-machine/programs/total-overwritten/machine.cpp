#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

int getBet(int limit)
{
    int b;
    cout << "Enter a bet: $";
    cin >> b;
    while (b < 1 || b > limit)
    {
        cout << "Invalid amount!" << endl << "Enter a bet: $";
        cin >> b;
    }
    return b;
}

int main()
{
    const char *item[] = {"Cherry", "Orange", "Plum", "Bell", "Melon", "Bar"};
    int funds = 50, allBets = 0, allWins = 0;
    char more = 'y';
    srand(static_cast<unsigned>(time(0)));
    cout << "Starting balance: $" << funds << endl;
    while (more == 'y')
    {
        int bet = getBet(funds);
        int a = rand() % 6, b = rand() % 6, c = rand() % 6, prize = 0;
        cout << item[a] << " / " << item[b] << " / " << item[c] << endl;
        if (a == b && a == c) prize = 10 * bet;
        else if (a == b || a == c || b == c) prize = 2 * bet;
        if (prize == 0) cout << "No prize this time." << endl;
        else cout << "Your prize is $" << prize << endl;
        funds += prize - bet;
        allBets += bet;
        allWins =+ prize;
        cout << "New balance: $" << funds << endl;
        if (funds == 0)
        {
            cout << "Your money is gone." << endl;
            break;
        }
        cout << "Another spin (y/n)? ";
        cin >> more;
    }
    cout << "Total of bets: $" << allBets << endl;
    cout << "Total of prizes: $" << allWins << endl;
    return 0;
}
