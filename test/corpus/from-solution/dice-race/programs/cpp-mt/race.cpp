#include <iostream>
#include <map>
#include <random>
#include <string>
using namespace std;
void board(int a, int b) {
    string x(30, '.'), y(30, '.');
    if (a) x[a - 1] = 'P';
    if (b) y[b - 1] = 'C';
    cout << "START " << x << " FINISH\nSTART " << y << " FINISH\n";
}
int main() {
    mt19937 g(random_device{}());
    uniform_int_distribution<int> die(1, 6);
    map<int, int> slide{{9, 4}, {17, 10}, {26, 15}};
    string name, junk;
    cout << "Who is playing? ";
    getline(cin, name);
    cout << "Good luck, " << name << "!\n";
    int a = 0, b = 0, n = 0;
    board(a, b);
    auto play = [&](string w, int &p) {
        int d = die(g);
        p = min(30, p + d);
        cout << w << " rolled " << d << endl;
        if (slide.count(p)) { p = slide[p]; cout << w << " landed on a slide :(\n"; }
        cout << "Progress: " << p << "/30\n";
    };
    while (a < 30 && b < 30) {
        cout << "Press <Enter> ";
        getline(cin, junk);
        ++n;
        play("You", a);
        if (a < 30) play("I", b);
        board(a, b);
    }
    cout << (a == 30 ? "You win" : "I win") << " in round " << n << ".\n";
}
