#include <iostream>
#include <string>
#include <ctime>
#include <cstdlib>
using namespace std;

int getComputerChoice();
int getUserChoice();
string name(int);

int main() {
	srand(static_cast<unsigned>(time(0)));
	int target, user = 0, comp = 0, ties = 0;
	cout << "RULES: bear beats ninja, ninja beats hunter, hunter beats bear\n\n";
	do {
		cout << "Wins needed: ";
		cin >> target;
		if (target < 1 || target > 3) cout << "ERROR: enter 1, 2, or 3\n";
	} while (target < 1 || target > 3);

	do {
		int u = getUserChoice();
		int c = getComputerChoice();
		cout << "You (" << name(u) << ") vs. Computer (" << name(c) << ")\n";
		if (u == c) { cout << "Tie, no points.\n"; ties++; }
		else if (c - u == 1 || c - u == -2) { cout << "You win that one!\n"; user++; }
		else { cout << "Computer wins that one!\n"; comp++; }
		cout << "[ You: " << user << " | Computer: " << comp << " | Ties: " << ties << " ]\n\n";
	} while (user != target && comp != target);

	cout << "Match winner: " << (user > comp ? "You" : "Computer") << endl;
	return 0;
}

int getComputerChoice() { return rand() % 3 + 1; }

int getUserChoice() {
	char x;
	cout << "Choose your character [b/n/h]: ";
	cin >> x;
	x = toupper(x);
	if (x == 'B') return 1;
	if (x == 'N') return 2;
	if (x == 'H') return 3;
	cout << "ERROR: no such character\n";
	return getUserChoice();
}

string name(int n) {
	if (n == 1) return "Bear";
	else if (n == 2) return "Ninja";
	return "Hunter";
}
