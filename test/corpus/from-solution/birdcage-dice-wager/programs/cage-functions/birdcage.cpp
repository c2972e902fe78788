#include <iostream>
#include <stdlib.h>
#include <time.h>
using namespace std;

int wins = 0;

void lose(int bankroll, int bet) {
	bankroll = bankroll - bet;
	cout << "You lose " << bet << " dollars." << endl;
}

int win(int bankroll, int bet, int times) {
	cout << "You win " << bet * times << " dollars." << endl;
	wins++;
	return bankroll + bet * times;
}

int main() {
	srand(time(NULL));
	int bankroll = 100, bet, number, rounds = 0, matches = 0;
	cout << "Bankroll is " << bankroll << " dollars." << endl;
	while (bankroll > 0) {
		cout << "What is your bet? ";
		cin >> bet;
		if (bet == 0) break;
		if (bet < 0 || bet > bankroll) {
			cout << "That bet is invalid." << endl;
			continue;
		}
		cout << "What is your number? ";
		cin >> number;
		while (number < 1 && number > 6) {
			cout << "That number is invalid. What is your number? ";
			cin >> number;
		}
		matches = 0;
		for (int i = 1; i <= 3; i++) {
			int die = rand() % 6 + 1;
			cout << "Die #" << i << " is a " << die << endl;
			if (die == number) matches++;
		}
		rounds++;
		if (matches == 0) lose(bankroll, bet);
		else if (matches == 3) bankroll = win(bankroll, bet, 5);
		else bankroll = win(bankroll, bet, matches);
		cout << "Bankroll is " << bankroll << " dollars." << endl << endl;
	}
	if (bankroll == 0) cout << "You have no money left." << endl;
	cout << "You played " << wins << " rounds and won " << rounds << "." << endl;
	cout << "Final bankroll is " << bankroll << " dollars." << endl;
}
