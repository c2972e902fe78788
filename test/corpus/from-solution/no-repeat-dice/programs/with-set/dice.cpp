#include <iostream>
#include <set>
#include <cstdlib>
#include <ctime>
using namespace std;
int main() {
    srand(time(0));
    int score = 0;
    for (int t = 0; t < 3; t++) {
        cout << "Turn " << t + 1 << endl;
        set<int> s;
        int pot = 0;
        char c = 'r';
        while (c == 'r' || c == 'R') {
            int d = rand() % 6 + 1;
            cout << "You rolled " << d << "." << endl;
            if (s.count(d)) { cout << "Repeat! The pot is lost." << endl; pot = 0; break; }
            s.insert(d);
            pot += d;
            cout << "Pot: " << pot << endl << "Roll or bank (r/b)?" << endl;
            cin >> c;
        }
        score += pot;
        cout << "Score: " << score << endl;
    }
    cout << (score >= 15 ? "You win!" : "You lose.") << endl;
}
