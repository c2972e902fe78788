#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

int main()
{
    srand(time(0));
    int amount = 100, bettingAmount = 1, guess;
    int dice1, dice2, dice3;
    int timesPlayed = 0, timesWon = 0;

    cout << "\t\t=======WELCOME TO BIRD CAGE=======\n\n";
    while (amount != 0 && bettingAmount != 0)
    {
        if (timesPlayed == 0)
            cout << "Your current balance is $ " << amount << "\n";
        do {
            cout << "Enter money to bet : $";
            cin >> bettingAmount;
            if (bettingAmount > amount || bettingAmount < 0)
                cout << "Betting amount is not possible!\n" << "\nRe-enter data\n";
        } while (bettingAmount > amount || bettingAmount < 0);

        if (bettingAmount > 0)
        {
            do {
                cout << "Guess your number between 1 to 6 :";
                cin >> guess;
                if (guess <= 0 || guess > 6)
                    cout << "Please check the number!!\n" << "\nRe-enter data\n";
            } while (guess <= 0 || guess > 6);

            dice1 = rand() % 6 + 1;
            dice2 = rand() % 6 + 1;
            dice3 = rand() % 6 + 1;
            int match = 0;
            if (dice1 == guess) match++;
            if (dice2 == guess) match++;
            if (dice3 == guess) match++;
            timesPlayed++;
            cout << "\nThe winning numbers was : " << dice1 << "  " << dice2 << "  " << dice3 << "\n";
            if (match == 1) {
                cout << "Good Luck!! You won $ " << bettingAmount << "\n";
                amount = amount + bettingAmount; timesWon++;
            }
            else if (match == 2) {
                cout << "Good Luck!! You won $ " << bettingAmount * 2 << "\n";
                amount = amount + bettingAmount * 2; timesWon++;
            }
            else if (match == 3) {
                cout << "Good Luck!! You won $ " << bettingAmount * 5 << "\n";
                amount = amount + bettingAmount * 5; timesWon++;
            }
            else {
                cout << "Bad Luck this time !! You lost $ " << bettingAmount << "\n";
                amount = amount - bettingAmount;
            }
            cout << "Your current balance is $ " << amount << "\n";
        }
    }
    if (amount == 0) cout << "You have no money to play\n";
    cout << "\nTimes played : " << timesPlayed << "\nTimes won : " << timesWon;
    cout << "\nThanks for playing. Your balance amount is $ " << amount << "\n";
    return 0;
}
