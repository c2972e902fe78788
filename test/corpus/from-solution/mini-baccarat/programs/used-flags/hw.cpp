#include <iostream>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <string>
using namespace std;
bool used[13][4];
void deal(string &hand, int &v) {
    string ranks[] = {"A","2","3","4","5","6","7","8","9","10","J","Q","K"};
    string suits[] = {"clubs","diamonds","hearts","spades"};
    int r, s;
    do { r = rand() % 13; s = rand() % 4; } while (used[r][s]);
    used[r][s] = true;
    if (hand != "") hand += ", ";
    hand += ranks[r] + " of " + suits[s];
    if (r <= 8) v += r + 1;
    if (v >= 10) v -= 10;
}
int main() {
    srand(time(0));
    int chips = 100;
    for (int i = 1; i <= 5; i++) {
        string bet, ph, bh;
        int p = 0, b = 0;
        cout << "Round " << i << " - your bet (p/b): ";
        cin >> bet;
        memset(used, 0, sizeof used);
        deal(ph, p); deal(ph, p); deal(bh, b); deal(bh, b);
        if (p <= 7 && b <= 7) {
            if (p <= 5) deal(ph, p);
            if (b <= 5) deal(bh, b);
        }
        cout << "Player hand: " << ph << endl << "Banker hand: " << bh << endl;
        cout << "Player " << p << ", Banker " << b << endl;
        string w = p > b ? "p" : "b";
        if (p == b) cout << "Nobody wins, it's a tie" << endl;
        else {
            cout << "Winner: " << (p > b ? "Player" : "Banker") << endl;
            chips += w == bet ? 10 : -10;
        }
        cout << "Chips left: " << chips << endl;
    }
    cout << "Total chips at the end: " << chips << endl;
}
