#include <iostream>
#include <string>
#include <cstdlib>
#include <ctime>
using namespace std;

string cardName(int c)
{
    string r[] = {"2","3","4","5","6","7","8","9","10","J","Q","K","A"};
    string s[] = {"S","H","D","C"};
    return r[c % 13] + s[c / 13];
}

int main()
{
    int deck[52], next = 0, chips = 100, bet, rounds = 0;
    char again = 'y';
    srand(time(0));
    for (int i = 0; i < 52; i++) deck[i] = i;
    for (int i = 0; i < 52; i++) swap(deck[i], deck[rand() % 52]);

    while (again == 'y')
    {
        int a = deck[next++];
        int b = deck[next++];
        cout << "Dealt " << cardName(a) << " and " << cardName(b) << endl;
        cout << "What is your bet? ";
        cin >> bet;
        while (bet < 0 || bet >= chips)
        {
            cout << "Invalid bet. What is your bet? ";
            cin >> bet;
        }
        if (bet == 0)
            cout << "Passing." << endl;
        else
        {
            int c = deck[next++];
            cout << "Next card is " << cardName(c) << endl;
            if (c%13 >= min(a%13, b%13) && c%13 <= max(a%13, b%13))
            {
                cout << "You win!" << endl;
                chips += bet * 2;
            }
            else
            {
                cout << "You lose." << endl;
                chips -= bet;
            }
        }
        cout << "Chips: " << chips << endl;
        rounds++;
        if (rounds == 6 || chips == 0) break;
        cout << "Go again? ";
        cin >> again;
    }
    cout << "Your final chip count is " << chips << endl;
    return 0;
}
