#include <iostream>
#include <string>
#include <ctime>
#include <cstdlib>
using namespace std;

int main()
{
    string you, pc;
    srand(time(0));
    cout << "=== ROCK PAPER SCISSORS ===\n";
    cout << "rock beats scissors, scissors beats paper, paper beats rock\n";
    cout << "Choose: ";
    cin >> you;
    if (you != "rock" && you != "paper" && you != "scissors") {
        cout << "Sorry I dont understand that.\n";
        return 0;
    }
    switch (rand() % 3 + 1) {
        case 1: pc = "rock"; break;
        case 2: pc = "paper"; break;
        case 3: pc = "scissors"; break;
    }
    cout << "The computer chose " << pc << endl;
    if (you == pc) cout << "Its a draw!\n";
    else if ((you=="rock" && pc=="paper") || (you=="paper" && pc=="scissors") || (you=="scissors" && pc=="rock"))
        cout << "Sorry, you lost :(\n";
    else cout << "Congratulations you won :)\n";
}
