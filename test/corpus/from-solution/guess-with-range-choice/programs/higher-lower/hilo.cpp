#include <iostream>
#include <cstdlib>
#include <ctime>
#include <string>
using namespace std;

bool check(int guess, int num) {
    if (num > guess) cout << "My number is higher than " << guess << endl;
    if (num < guess) cout << "My number is lower than " << guess << endl;
    return num == guess;
}

int main() {
    srand(time(0));
    string s;
    cout << "===== HI-LO =====" << endl;
    do {
        int range, guess, turns = 0;
        cout << "The number will be from 1 to what? ";
        cin >> range;
        int num = 1 + rand() % range;
        do {
            cout << "Make a guess >> ";
            cin >> guess;
            turns++;
        } while (!check(guess, num));
        cout << "You win!! Guesses used: " << turns << endl;
        cout << "One more time? y/n >> ";
        cin >> s;
    } while (s != "n");
    return 0;
}
