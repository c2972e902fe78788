#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;
const char *N[] = {"bell", "cherry", "lemon", "star"};
void print(int w[]) { for (int i = 1; i <= 3; i++) cout << i << ":" << N[w[i]] << "  "; cout << endl; }
int main() {
    srand(time(NULL));
    int w[4], cred = 10, plays = 0, pick;
    string more;
    while (true) {
        cout << "\nSpin #" << ++plays << endl;
        for (int i = 1; i <= 3; i++) w[i] = rand() % 4;
        print(w);
        cout << "Which one do you want to respin? (0 for none)" << endl;
        cin >> pick;
        if (pick > 0) { w[pick] = rand() % 4; cout << "Respinning reel " << pick << endl; print(w); }
        if (w[1] != w[2] && w[2] != w[3] && w[1] != w[3]) { cout << "No match, you win nothing" << endl; cred -= 3; }
        else if (w[1] == w[2] && w[2] == w[3]) { cout << "3 of a kind, you win 9" << endl; cred += 6; }
        else { cout << "2 of a kind, you win 2" << endl; cred -= 1; }
        cout << "Credits left: " << cred << endl;
        if (cred <= 2) { cout << "Insufficient credits" << endl; break; }
        cout << "Continue? y/n" << endl;
        cin >> more;
        if (more == "n" || more == "N") break;
    }
    cout << "After " << plays << " spins you leave with " << cred << " credits" << endl;
}
