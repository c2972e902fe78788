#include <iostream>
#include <cstdlib>
#include <ctime>
#include <string>
using namespace std;

int main()
{
    srand(time(0));
    string result[100];
    int used[100];
    int games = 0, wins = 0;
    string again;
    do
    {
        int number = 1 + rand() % 50;
        int tries = 0, guess;
        result[games] = "lost";
        cout << "Guess the number, 1 to 50. 6 tries only!\n";
        while (tries <= 6)
        {
            cout << "Enter your guess: ";
            cin >> guess;
            if (!(guess > 0 && guess < 50))
            {
                cout << "Out of range!\n";
                continue;
            }
            tries++;
            if (guess < number) cout << "Too low!\n";
            else if (guess > number) cout << "Too high!\n";
            else
            {
                cout << "Correct! You took " << tries << " tries.\n";
                result[games] = "won";
                wins++;
                break;
            }
        }
        if (result[games] == "lost") cout << "You lost, it was " << number << "\n";
        used[games++] = tries;
        cout << "Play again? ";
        cin >> again;
    } while (again == "y" || again == "Y");
    for (int i = 0; i < games; i++)
        cout << "Round " << i << ": " << result[i] << ", " << used[i] << " tries\n";
    cout << "You won " << wins << " of " << games << " rounds\n";
    return 0;
}
