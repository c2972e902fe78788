#include <iostream>
#include <random>
using namespace std;
const int MAX_TRIES = 5;

bool isClose(int a, int b) { return abs(a - b) <= 3; }

int main()
{
    mt19937 rng(random_device{}());
    int secret = uniform_int_distribution<>(1, 30)(rng);
    int used = 0, guess = 0;
    cout << "Can you read my mind? (1 - 30)" << endl;
    while (used < MAX_TRIES && guess != secret) {
        cout << "What's my number? ";
        cin >> guess;
        if (guess < 1 || guess > 30) { cout << guess << " is out of bounds, free retry." << endl; continue; }
        ++used;
        if (guess != secret) {
            cout << "Wrong! Thats too " << (guess > secret ? "high" : "low") << ". ";
            if (isClose(guess, secret)) cout << "Almost there though. ";
            cout << MAX_TRIES - used << " remaining." << endl;
        }
    }
    if (guess == secret)
        cout << "***********\n* YOU WIN *\n***********\nGuesses: " << used << endl;
    else
        cout << "You lost, I was thinking of " << secret << "." << endl;
    cout << "Thanks for playing" << endl;
}
