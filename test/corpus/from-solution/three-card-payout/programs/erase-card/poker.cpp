#include <cstdlib>
#include <ctime>
#include <iostream>
#include <vector>
using namespace std;

int main() {
    srand(time(0));
    string R[] = {"A","2","3","4","5","6","7","8","9","10","J","Q","K"};
    int chips = 20, total = 0;
    string go = "y";
    while (go == "y" && chips >= 2) {
        vector<int> deck;
        for (int i = 0; i < 52; i++) deck.push_back(i);
        chips -= 2;
        total++;
        cout << "You pay 2 chips, leaving " << chips << ".\n";
        int r[3], s[3];
        for (int i = 0; i < 3; i++) {
            int k = rand() % deck.size();
            r[i] = deck[k] % 13;
            s[i] = deck[k] / 13;
            deck.erase(deck.begin() + k);
            cout << R[r[i]] << "-" << "CDHS"[s[i]] << "  ";
        }
        if (s[0] == s[1] && s[0] == s[2]) { cout << "=> flush\n"; chips += 10; }
        else if (r[0] == r[1] || r[0] == r[2] || r[1] == r[2]) { cout << "=> match\n"; chips += 5; }
        else cout << "=> nothing\n";
        cout << "Your chips: " << chips << endl;
        if (chips >= 2) {
            cout << "Try your luck again? ";
            cin >> go;
        }
    }
    cout << "Thats it! " << total << " hands played, " << chips << " chips remaining.\n";
}
