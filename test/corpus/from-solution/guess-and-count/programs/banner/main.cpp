#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;
int main() {
    srand(time(0));
    int target = 1 + rand() % 30, guess = 0, turn = 0;
    cout << "*********************\n*  NUMBER GAME 1.0  *\n*********************\n\n";
    while (guess != target) {
        turn++;
        cout << "Guess #" << turn << ": ";
        cin >> guess;
        if (guess < target) cout << guess << " is too small.\n\n";
        if (guess > target) cout << guess << " is too big.\n\n";
    }
    cout << "You win! Total guesses: " << turn << endl;
}
