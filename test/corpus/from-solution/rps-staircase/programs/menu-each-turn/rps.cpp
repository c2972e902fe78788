#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;
int main() {
    srand(time(0));
    int me = 0, pc = 0, round = 1;
    while (me < 6 && pc < 6) {
        char ch;
        cout << "\n=== ROUND " << round << " ===\n R) Rock - 1 step\n P) Paper - 3 steps\n S) Scissors - 2 steps\nChoice: ";
        cin >> ch;
        ch = toupper(ch);
        if (ch != 'R' && ch != 'P' && ch != 'S') { cout << "Not on the menu!\n"; continue; }
        int c = rand() % 3 + 1;
        if (c == 1) cout << "The computer chose Rock\n";
        if (c == 2) cout << "The computer chose Paper\n";
        if (c == 3) cout << "The computer chose Scissors\n";
        if (ch == 'R' && c == 3) { cout << "Rock smashes scissors, you go up 1\n"; me += 1; }
        else if (ch == 'P' && c == 1) { cout << "Paper covers rock, you go up 3\n"; me += 3; }
        else if (ch == 'S' && c == 2) { cout << "Scissors cut paper, you go up 2\n"; me += 2; }
        else if (ch == 'S' && c == 1) { cout << "Rock smashes scissors, computer goes up 1\n"; pc += 1; }
        else if (ch == 'R' && c == 2) { cout << "Paper covers rock, computer goes up 3\n"; pc += 3; }
        else if (ch == 'P' && c == 3) { cout << "Scissors cut paper, computer goes up 2\n"; pc += 2; }
        else cout << "Its a draw\n";
        cout << "Player step: " << me << "\nComputer step: " << pc << "\n";
        round++;
    }
    if (me > pc) cout << "YOU WIN THE RACE\n"; else cout << "COMPUTER WINS THE RACE\n";
}
