#include <iostream>
#include <iomanip>
#include <random>
using namespace std;

int main() {
	random_device seed;
	default_random_engine e(seed());
	uniform_int_distribution<int> ball(0,9);
	int win[5], pick[5];
	int hits=0;
	for (int &w : win) w = ball(e);

	cout << "$$$$$$$$$$$$$$$$$$$$$$$$\n$$   PICK 5 LOTTERY   $$\n$$$$$$$$$$$$$$$$$$$$$$$$\n\n";
	for (int k=0;k<5;k++) {
		bool bad;
		do {
			cout << "Pick #" << k+1 << " (0-9) --> ";
			cin >> pick[k];
			bad = pick[k]<0 || pick[k]>9;
			if (bad) cout << "\tThat is not a single digit!\n";
		} while (bad);
	}
	cout << endl << setw(8) << "Yours" << setw(10) << "Lottery" << endl;
	for (int k=0;k<5;k++) {
		cout << setw(8) << pick[k] << setw(10) << win[k];
		if (pick[k]==win[k]) { cout << "   <-- match"; hits++; }
		cout << endl;
	}
	cout << "\nTotal matches = " << hits << endl;
	if (hits==5) cout << "JACKPOT! The grand prize is yours!" << endl;
	else cout << "Better luck next time." << endl;
}
