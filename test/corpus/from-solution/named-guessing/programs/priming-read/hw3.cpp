#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

int main()
{
    srand(time(0));
    string first;
    int pick = rand() % 20 + 1, guess, total = 1;
    cout << "Hi there, what's your name?\n> ";
    cin >> first;
    cout << "Hey " << first << "! You have six shots at my number.\n";
    cout << "First guess (1-20)\n> ";
    cin >> guess;
    while (guess != pick)
    {
        if (guess > pick) cout << "Nope, too high.\n";
        else cout << "Nope, too low.\n";
        if (total == 6) break;
        cout << "Try again\n> ";
        cin >> guess;
        total++;
    }
    if (guess == pick) cout << "Nice one, " << first << "!\nTotal guesses = " << total << "\n";
    else cout << "That's all your shots. It was " << pick << "!\n";
    return 0;
}
