#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

void toss(int &total) {
    int one = rand() % 6 + 1;
    int two = rand() % 6 + 1;
    total = one + two;
    cout << "The dice show " << one << " & " << two << ". That makes " << total << ".\n";
}

int main() {
    srand(time(NULL));
    string answer = "y";
    while (answer != "n") {
        int total;
        toss(total);
        bool winner = (total == 7 || total == 11);
        if (total >= 4 && total <= 10 && total != 7) {
            int point = total;
            do {
                cout << "The point is " << point << ".\n";
                toss(total);
            } while (total != point && total != 7);
            winner = total == point;
        }
        if (winner) cout << "You won with a " << total << "!\n";
        else cout << "You lost with a " << total << ".\n";
        cout << "Shoot again (y or n)? ";
        cin >> answer;
    }
    cout << "Thanks for playing craps.\n";
}
