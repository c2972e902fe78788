#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;
char s[12];
void draw() {
    cout << "\n1 2 3 4 5 6 7 8 9 10\n";
    for (int i = 1; i <= 10; i++) cout << s[i] << " ";
    cout << "\n\n";
}
bool canMove() {
    for (int i = 1; i < 10; i++) if (s[i] == '.' && s[i + 1] == '.') return true;
    return false;
}
int main() {
    srand(time(0));
    for (int i = 1; i <= 10; i++) s[i] = '.';
    cout << "DOMINOES - you are X, the computer is O\n";
    draw();
    while (true) {
        int p;
        cout << "Where do you want your domino? ";
        cin >> p;
        if (p < 1 || p > 9) { cout << "Pick from 1 to 9 please.\n"; continue; }
        if (s[p] != '.' || s[p + 1] != '.') { cout << "That spot is taken.\n"; continue; }
        s[p] = 'X'; s[p + 1] = 'X';
        draw();
        if (!canMove()) { cout << "No room left. You won!\n"; break; }
        int c = rand() % 9 + 1;
        while (s[c] != '.' || s[c + 1] != '.') c = rand() % 9 + 1;
        cout << "The computer goes at " << c << "\n";
        s[c] = 'O'; s[c + 1] = 'O';
        draw();
        if (!canMove()) { cout << "No room left. You lost!\n"; break; }
    }
}
