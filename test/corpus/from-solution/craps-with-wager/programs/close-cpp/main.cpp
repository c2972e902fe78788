#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

int roll()
{
    int die1 = rand() % 6 + 1;
    int die2 = rand() % 6 + 1;
    cout << "You rolled " << die1 << " + " << die2 << " = " << die1 + die2 << endl;
    return die1 + die2;
}

int main()
{
    srand(time(0));
    int balance = 1000, wager;
    char again = 'y';
    cout << "Welcome to Craps!" << endl;
    cout << "Your balance is $" << balance << endl;
    while (again == 'y')
    {
        cout << "Enter your wager: ";
        cin >> wager;
        while (wager < 1 || wager > balance)
        {
            cout << "Invalid amount." << endl << "Enter your wager: ";
            cin >> wager;
        }
        int sum = roll();
        bool won;
        if (sum == 7 || sum == 11)
            won = true;
        else if (sum == 2 || sum == 3 || sum == 12)
            won = false;
        else
        {
            int point = sum;
            cout << "Your point is " << point << endl;
            do
                sum = roll();
            while (sum != point && sum != 7);
            won = (sum == point);
        }
        if (won) { cout << "You win!" << endl; balance += wager; }
        else { cout << "You lose." << endl; balance -= wager; }
        cout << "Your balance is $" << balance << endl;
        if (balance == 0)
        {
            cout << "Sorry, you are busted." << endl;
            return 0;
        }
        cout << "Play again? (y/n): ";
        cin >> again;
    }
    cout << "Final balance: $" << balance << endl;
    cout << "Thanks for playing!" << endl;
    return 0;
}
