#include <iostream>
#include <random>
using namespace std;
int main() {
    random_device rd;
    mt19937 gen(rd());
    uniform_int_distribution<int> d(1, 30);
    int target = d(gen), money = 12, attempt = 1, guess = 0;
    cout << "I am thinking of a number between 1 and 30." << endl;
    while (money > 0 && guess != target) {
        cout << "Attempt #" << attempt << " - enter guess: ";
        cin >> guess;
        if (guess < 1 || guess > 30) { cout << "Invalid guess." << endl; continue; }
        attempt++;
        if (guess == target) break;
        if (guess > target) { cout << guess << " is too big (-3 coins). "; money -= 3; }
        else { cout << guess << " is too small (-2 coins). "; money -= 2; }
        money = max(money, 0);
        cout << "Balance: " << money << endl;
    }
    if (money > 0) cout << "Well done, it was " << target << "! Final balance: " << money << endl;
    else cout << "GAME OVER. It was " << target << endl;
}
