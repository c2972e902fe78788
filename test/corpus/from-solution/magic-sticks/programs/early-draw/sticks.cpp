#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;
int main() {
    srand(time(NULL));
    int s = 21, p;
    bool lost = false;
    while (s > 0) {
        int ai = rand() % 3 + 1;
        cout << "We have " << s << " sticks.\nYou take: ";
        while (cin >> p && (p < 1 || p > 3 || p > s)) cout << "Thats illegal. You take: ";
        s -= p;
        if (s == 0) { lost = true; break; }
        while (ai > s) ai--;
        cout << "Now " << s << " sticks. The AI takes " << ai << ".\n";
        s -= ai;
    }
    cout << (lost ? "You lose, better luck next time" : "You win, congrats") << endl;
}
