#include <iostream>
#include <random>
using namespace std;
int main() {
    random_device rd;
    mt19937 e(rd());
    uniform_int_distribution<int> die(1, 6);
    int n = 0, s1 = 0, s2 = 0, s3 = 0;
    cout << "Welcome to the dice game" << endl;
    while (n < 1 || n > 6) {
        cout << "How many rounds would you like (max 6)?" << endl;
        cin >> n;
        if (n < 1 || n > 6) cout << "Error: can't play " << n << " rounds" << endl;
    }
    for (int i = 0; i < n; i++) {
        int p = die(e), c = die(e);
        cout << "Round " << i + 1 << " of " << n << "\nPlayer rolls [" << p << "]\nComputer rolls [" << c << "]\n";
        if (p > c) { s1++; cout << "Player takes it\n"; }
        else if (p < c) { s2++; cout << "Computer takes it\n"; }
        else { s3++; cout << "Its a tie\n"; }
        cout << "Score is " << s1 << " to " << s2 << "\n\n";
    }
    cout << "Player wins = " << s1 << "\nComputer wins = " << s2 << "\nTies = " << s3 << endl;
    if (s1 > s2) cout << "Player is the champoin!\n";
    else if (s2 > s1) cout << "Computer is the champoin!\n";
    else cout << "The game ends in a tie!\n";
}
