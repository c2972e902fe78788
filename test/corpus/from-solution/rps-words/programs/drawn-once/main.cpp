#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;
int main() {
    srand(time(0));
    string names[] = {"rock", "paper", "scissors"}, s;
    int cpu = rand() % 3;
    do {
        cout << "Type your hand: ";
        cin >> s;
        int me = s == "rock" ? 0 : s == "paper" ? 1 : 2;
        cout << "Computer shows " << names[cpu] << endl;
        cout << (me > cpu ? "You win!" : me < cpu ? "You lose!" : "Draw!") << "\nPlay again? (yes/no): ";
        cin >> s;
    } while (s == "yes");
}
