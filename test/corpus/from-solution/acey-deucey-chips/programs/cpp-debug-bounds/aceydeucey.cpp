#include <iostream>
#include <vector>
#include <string>
#include <ctime>
#include <cstdlib>

std::vector<int> pile;
std::string ranks[15] = {"","","2","3","4","5","6","7","8","9","10","J","Q","K","A"};
std::string suits[4] = {"Clubs","Spades","Hearts","Diamonds"};

int takeCard() {
	int i = std::rand() % pile.size();
	int c = pile[i];
	pile.erase(pile.begin() + i);
	std::cout << ranks[c / 10] << "-" << suits[c % 10] << " ";
	return c / 10;
}

int main() {
	std::srand(std::time(nullptr));
	for (int r = 2; r < 15; r++) for (int s = 0; s < 4; s++) pile.push_back(r * 10 + s);
	int chips = 100;
	int roundsLeft = 6;
	std::string answer = "y";
	while (answer == "y") {
		std::cout << "Your cards are: ";
		int lo = takeCard();
		int hi = takeCard();
		if (lo > hi) std::swap(lo, hi);
		std::cout << "\nDEBUG lo=" << lo << " hi=" << hi << "\n";
		int bet = -1;
		while (true) {
			std::cout << "How many chips?\n";
			std::cin >> bet;
			if (bet >= 0 && bet <= chips) break;
			std::cout << "You can't do that.\n";
		}
		if (bet > 0) {
			std::cout << "Drew: ";
			int m = takeCard();
			if (m > lo && m < hi) { std::cout << "\nIts between, you win.\n"; chips = chips + bet; }
			else { std::cout << "\nToo bad, you lose.\n"; chips = chips - bet; }
		}
		std::cout << chips << " chips remaining.\n";
		roundsLeft--;
		if (roundsLeft == 0 || chips == 0) break;
		std::cout << "One more?\n";
		std::cin >> answer;
	}
	std::cout << "Thanks for playing, you ended with " << chips << " chips.\n";
	return 0;
}
