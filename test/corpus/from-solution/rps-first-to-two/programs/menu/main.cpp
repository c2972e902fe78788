#include <iostream>
#include <string>
#include <cstdlib>
#include <ctime>
using namespace std;
int main() {
    srand(time(0));
    string n[3] = {"Rock", "Paper", "Scissors"};
    int player = 0, cpu = 0, round = 1;
    do {
        cout << "\n--- Round " << round++ << " ---\n1. Rock\n2. Paper\n3. Scissors\nYour choice: ";
        int p;
        cin >> p;
        while (p < 1 || p > 3) { cout << "Not valid! Choose again: "; cin >> p; }
        p--;
        int c = rand() % 3;
        cout << "Player: " << n[p] << "\nCPU: " << n[c] << endl;
        if (p == c) cout << "Draw!\n";
        else if (p == (c + 1) % 3) { cout << "Player wins!\n"; player++; }
        else { cout << "CPU wins!\n"; cpu++; }
        cout << "Player " << player << " - " << cpu << " CPU\n";
    } while (player < 2 && cpu < 2);
    cout << "\nGAME OVER. The champion is " << (player == 2 ? "Player" : "CPU") << endl;
}
