#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;
int main() {
    srand(time(NULL));
    string opts[3] = {"rock", "paper", "scissors"};
    string a;
    cout << "Your move: ";
    cin >> a;
    if (a != "rock" && a != "paper" && a != "scissors")
        cout << "Invalid move!" << endl;
    string b = opts[rand() % 3];
    cout << "Computer picks " << b << endl;
    if (a == b) cout << "Tie" << endl;
    else if (a == "rock" && b == "scissors") cout << "You win" << endl;
    else if (a == "paper" && b == "rock") cout << "You win" << endl;
    else if (a == "scissors" && b == "paper") cout << "You win" << endl;
    else cout << "You lose" << endl;
}
