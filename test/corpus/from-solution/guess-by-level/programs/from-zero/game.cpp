#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

int main() {
    srand(time(0));
    int n, guess;
    do {
        cout << "Choose a level: ";
        cin >> n;
    } while (n < 1);
    int secret = rand() % n;
    do {
        cout << "Take a guess: ";
        cin >> guess;
        if (guess < secret) cout << "That is too low.\n";
        else if (guess > secret) cout << "That is too high.\n";
        else cout << "Well done, thats it!\n";
    } while (guess != secret);
}
