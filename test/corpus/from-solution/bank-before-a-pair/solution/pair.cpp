#include <algorithm>
#include <cctype>
#include <iostream>
#include <numeric>
#include <random>
#include <vector>
using namespace std;

int main() {
    const char *ranks[] = {"Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"};
    const char *suits[] = {"Clubs", "Diamonds", "Hearts", "Spades"};
    vector<int> deck(52);
    iota(deck.begin(), deck.end(), 0);
    mt19937 gen(random_device{}());
    shuffle(deck.begin(), deck.end(), gen);
    int next = 0, total = 0;
    for (int round = 1; round <= 3; round++) {
        cout << "Round " << round << "\n";
        bool seen[13] = {};
        int pot = 0;
        while (true) {
            int card = deck[next++], rank = card % 13;
            cout << "Card: " << ranks[rank] << " of " << suits[card / 13] << "\n";
            if (seen[rank]) { cout << "A pair! The pot is lost.\n"; break; }
            seen[rank] = true;
            pot += min(rank + 1, 10);
            cout << "Pot: " << pot << "\nDraw or bank (d/b)? ";
            char answer;
            cin >> answer;
            if (tolower(answer) == 'b') { total += pot; break; }
        }
        cout << "Total: " << total << "\n";
    }
    cout << (total >= 40 ? "You win!" : "You lose.") << "\n";
}
