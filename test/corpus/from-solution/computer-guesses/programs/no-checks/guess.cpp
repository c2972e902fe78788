#include <iostream>
#include <cmath>
using namespace std;

int main() {
    int low = 1, high = 100, guess, n = 0;
    char r;
    cout << "Think of a number from 1 to 100.\n";
    do {
        guess = round((low + high) / 2.0);
        n++;
        cout << "My guess is " << guess << ".\nToo high, too low or correct (h/l/c)? ";
        cin >> r;
        if (r == 'h') high = guess - 1;
        else low = guess + 1;
    } while (r != 'c');
    cout << "Your number is " << guess << ".\nGuesses made: " << n << "\n";
}
