#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

int main() {
    srand(time(0));
    string names[3] = {"rock", "paper", "scissors"}, text;
    int n, p1 = 0, p2 = 0;
    int comp = rand() % 3;
    cout << "How many wins? ";
    cin >> n;
    while (p1 < n && p2 < n) {
        cout << "Enter a move: ";
        if (!(cin >> text)) break;
        int user = -1;
        for (int i = 0; i < 3; i++) if (names[i] == text) user = i;
        if (user < 0) { cout << "Invalid input" << endl; continue; }
        cout << "CPU played " << names[comp] << endl;
        if (user > comp) { cout << "You win this one" << endl; p1++; }
        else if (user < comp) { cout << "CPU wins this one" << endl; p2++; }
        else cout << "Tied" << endl;
        cout << "You=" << p1 << " CPU=" << p2 << endl;
    }
    if (p1 == n) cout << "You are the overall winner" << endl;
    else cout << "CPU is the overall winner" << endl;
}
