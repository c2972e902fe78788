#include <iostream>
#include <random>
using namespace std;
mt19937 gen(random_device{}());

bool askOne(int low, int high)
{
	uniform_int_distribution<int> dist(low, high);
	int first = dist(gen);
	int second = dist(gen);
	if (first < second) swap(first, second);
	int typed;
	cout << "\n   " << first << " - " << second << " = ? ";
	cin >> typed;
	if (typed == first - second) { cout << "   :) Thats right" << endl; return true; }
	cout << "   :( You said " << typed << " but the corect answer is " << first - second << endl;
	return false;
}

int main()
{
	int level, got = 0;
	cout << "Level 1 = one digit\nLevel 2 = two digits\nYour pick: ";
	cin >> level;
	while (level != 1 && level != 2) { cout << "Not a level.\nYour pick: "; cin >> level; }
	for (int i = 0; i < 4; i++)
		if (level == 1 ? askOne(0, 9) : askOne(10, 99)) got++;
	cout << "\n====== REPORT CARD ======\n Number right : " << got << "\n Result       : ";
	cout << (got < 3 ? "keep on practicing" : "passed") << "\n=========================\n";
}
