#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

int main()
{
    srand(time(NULL));
    int secret = rand() % 100 + 1;
    int games = 0, best = 0;
    char choice;
    cout << "=== Guessing Game ===" << endl;
    do {
        int guess, count = 0;
        cout << "I have a number between 1 and 100." << endl;
        do {
            cout << "Enter a guess: ";
            cin >> guess;
            count++;
            if (guess > secret) cout << "Too high!" << endl;
            if (guess < secret) cout << "Too low!" << endl;
            if (guess != secret && abs(guess - secret) <= 5) cout << "Getting close!" << endl;
        } while (guess != secret);
        cout << "Well done, you needed " << count << " guesses." << endl;
        games++;
        if (games == 1 || count < best) best = count;
        cout << "Do you want to play again (y/n)? ";
        cin >> choice;
    } while (choice == 'y');
    cout << "You played " << games << " games. Best score: " << best << endl;
    return 0;
}
