#include <iostream>
#include <string>
#include <ctime>
#include <cstdlib>
using namespace std;

class Card {
public:
	int r, s;
	Card() { r = 1 + rand() % 13; s = rand() % 4; }
	string rank() {
		if (r == 1) return "Ace";
		if (r == 11) return "Jack";
		if (r == 12) return "Queen";
		if (r == 13) return "King";
		return to_string(r);
	}
};

int main() {
	srand(time(0));
	string suits[4] = { "Clubs", "Spades", "Diamonds", "Hearts" };
	Card c;
	cout << "Rank = " << c.rank() << "   Suit = " << suits[c.s] << "   Color = " << (c.s > 1 ? "Red" : "Black") << "\n";
}
