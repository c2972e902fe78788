#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;
int main() {
    srand(time(0));
    string p, go = "yes", h[3] = {"paper", "scissors", "rock"};
    int a = 0, b = 0;
    cout << "-=-=- R P S -=-=-\n";
    while (go == "yes") {
        cout << "Enter rock paper or scissors: ";
        if (!(cin >> p)) break;
        int c = rand() % 3;
        if (p == h[c]) cout << "Tie";
        else if (p == h[(c + 1) % 3]) { cout << "You win"; a++; }
        else { cout << "You lose"; b++; }
        cout << ", the computer had " << h[c] << "\nKeep playing? (yes/no) ";
        cin >> go;
    }
    cout << "You " << a << " : Computer " << b << endl;
}
