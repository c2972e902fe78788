#include <iostream>
#include <cstdlib>
#include <ctime>
#include <string>
using namespace std;
int main() {
    srand(time(0));
    string n[] = {"", "Rock", "Paper", "Scissors"};
    int me = 0, cpu = 0, a;
    for (int r = 1; r <= 3; r++) {
        cout << "\n== ROUND " << r << " ==\n1. Rock\n2. Paper\n3. Scissors\nChoice: ";
        cin >> a;
        int b = rand() % 3 + 1;
        cout << "Player: " << n[a] << "\nCPU: " << n[b] << endl;
        if (a == b) cout << "Draw!\n";
        else if ((a == 1 && b == 3) || (a == 2 && b == 1) || (a == 3 && b == 2)) { cout << "Player wins!\n"; me++; }
        else { cout << "CPU wins!\n"; cpu++; }
    }
    cout << "\nPlayer wins: " << me << "\nCPU wins: " << cpu << endl;
    cout << "Champion: " << (me > cpu ? "Player" : cpu > me ? "CPU" : "nobody, it's a draw") << endl;
}
