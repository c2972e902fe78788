#include <iostream>
#include <random>
using namespace std;

int getGuess()
{
    int g;
    cout << "Enter a guess (1-30): ";
    cin >> g;
    while (g < 1 || g > 30) {
        cout << "Out of range! Enter a guess (1-30): ";
        cin >> g;
    }
    return g;
}

int main()
{
    random_device rd;
    mt19937 gen(rd());
    uniform_int_distribution<int> dist(1, 30);
    int record = 0, played = 0;
    char again;
    cout << "Guess My Number\n\n";
    do {
        int target = dist(gen);
        int n = 1;
        int g = getGuess();
        while (g != target) {
            cout << g << " is too " << (g > target ? "high" : "low") << "!\n\n";
            g = getGuess();
            n++;
        }
        played++;
        if (record == 0 || n < record) record = n;
        cout << "That's it! You got it in " << n << (n == 1 ? " guess" : " guesses") << ". (Record: " << record << ")\n";
        do {
            cout << "Do you want to play again? (y/n): ";
            cin >> again;
        } while (again != 'y' && again != 'n');
    } while (again == 'y');
    cout << "\nYour record is " << record << " after " << played << " games. Bye!" << endl;
}
