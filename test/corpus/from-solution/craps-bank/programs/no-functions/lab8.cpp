#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

int main()
{
    srand(time(0));
    int money = 100, wager, d1, d2;
    string answer = "y";
    while (answer == "y")
    {
        cout << "You've got " << money << "$ to play with.\nEnter your wager: ";
        while (cin >> wager && !(wager > 0 && wager <= money))
            cout << "Sorry, you can't do that. Enter a different wager: ";
        d1 = rand() % 6 + 1;
        d2 = rand() % 6 + 1;
        int total = d1 + d2;
        cout << "Come-out roll: " << d1 << " and " << d2 << " for " << total << "\n";
        if (total == 7 || total == 11) { cout << "You win right away!\n"; money += wager; }
        else if (total == 2 || total == 3 || total == 12) { cout << "You lose right away.\n"; money -= wager; }
        else
        {
            cout << "Your point: " << total << "\n";
            while (true)
            {
                d1 = rand() % 6 + 1;
                d2 = rand() % 6 + 1;
                cout << "Next roll: " << d1 << " and " << d2 << " for " << d1 + d2 << "\n";
                if (d1 + d2 == total) { cout << "You hit the point and win!\n"; money += wager; break; }
                if (d1 + d2 == 7) { cout << "A seven, you lose.\n"; money -= wager; break; }
            }
        }
        cout << "Money: " << money << "$\n";
        answer = "n";
        if (money == 0) cout << "You are broke!\n";
        else { cout << "Do you want to play again (y/n)? "; cin >> answer; }
    }
    cout << "You ended with " << money << "$.\n";
}
