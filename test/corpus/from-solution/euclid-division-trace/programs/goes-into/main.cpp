#include <iostream>
#include <algorithm>
using namespace std;

void getNum(int &n, int which)
{
	cout << "Number #" << which << ": ";
	cin >> n;
	if (n <= 0) {
		cout << "Must be greater than 0." << endl;
		getNum(n, which);
	}
}

int main()
{
	int x, y;
	getNum(x, 1);
	getNum(y, 2);
	int top = max(x, y);
	int bottom = min(x, y);
	int counter;
	cout << "==========" << endl;
	for (counter = 0; bottom > 0; counter++) {
		int left = top % bottom;
		cout << bottom << " goes into " << top << " " << top / bottom << " times with " << left << " left over" << endl;
		top = bottom;
		bottom = left;
	}
	cout << "==========" << endl;
	cout << "The greatest common divisor is " << top << "." << endl;
	cout << "I did " << counter << " division(s)." << endl;
	if (top == 1) cout << "Your numbers are coprime." << endl;
	cout << "Bye!" << endl;
}
