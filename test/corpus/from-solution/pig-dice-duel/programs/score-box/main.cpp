#include <iostream>
#include <iomanip>
#include <random>
using namespace std;

random_device rd;
mt19937 gen(rd());
uniform_int_distribution<int> d6(1, 6);

void showScores(int p, int c) {
    cout << "+----------+-----+\n";
    cout << "| Player   | " << setw(3) << p << " |\n";
    cout << "| Computer | " << setw(3) << c << " |\n";
    cout << "+----------+-----+\n";
}

int takeTurn(bool isPlayer) {
    int sum = 0;
    bool more = true;
    while (more) {
        int r = d6(gen);
        cout << (isPlayer ? "Player" : "Computer") << " rolls [" << r << "]";
        if (r == 1) {
            cout << "   PIG! turn total wiped out\n";
            return 0;
        }
        sum += r;
        cout << "   (turn total " << sum << ")\n";
        if (isPlayer) {
            char ch;
            cout << "(r)oll or (h)old > ";
            cin >> ch;
            more = (ch == 'r' || ch == 'R');
        } else {
            more = sum < 15;
        }
    }
    return sum;
}

int main() {
    int goal, p = 0, c = 0;
    cout << "==================\n=      PIG       =\n==================\n";
    cout << "Winning score > ";
    cin >> goal;
    while (p < goal && c < goal) {
        p += takeTurn(true);
        showScores(p, c);
        if (p < goal) {
            c += takeTurn(false);
            showScores(p, c);
        }
    }
    cout << "*** " << (p >= goal ? "PLAYER" : "COMPUTER") << " WINS ***\n";
}
