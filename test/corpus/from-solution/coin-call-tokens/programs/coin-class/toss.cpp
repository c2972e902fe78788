#include <iostream>
#include <random>
#include <string>
using namespace std;
class Coin {
    mt19937 g{random_device{}()};
public:
    string up;
    Coin() { toss(); }
    void toss() { up = g() % 2 ? "tails" : "heads"; }
};
int main() {
    Coin coin;
    int tokens = 3, flips = 0;
    string in;
    while (tokens > 0) {
        cout << "Please enter h, t, or q." << endl;
        if (!(cin >> in) || in == "q") break;
        coin.toss();
        cout << "Flip #" << ++flips << " is " << coin.up << "." << endl;
        if (in[0] == coin.up[0]) cout << "Correct! You are up to " << ++tokens << " tokens." << endl;
        else cout << "Incorrect! You are down to " << --tokens << " tokens." << endl;
    }
    cout << "Game over. Tokens left: " << tokens << ". Total flips: " << flips << "." << endl;
}
