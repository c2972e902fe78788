#include <iostream>
#include <string>
using namespace std;

int main() {
	int size = 0;
	string symbol;

	cout << "Hello! Lets draw a sand timer." << endl;
	cout << "Please enter the size: " << endl;
	cin >> size;
	cout << "Please enter the symbol: " << endl;
	cin >> symbol;

	int total = size * 2 - 1;
	cout << "total = " << total << endl;

	for (int i = 1; i <= total; i++) {
		if (i <= size) {
			for (int s = 1; s < i; s++) { cout << " "; }
			for (int k = 0; k < size - i + 1; k++) { cout << symbol << " "; }
			cout << endl;
		}
		else {
			for (int s = 0; s < total - i; s++) { cout << " "; }
			for (int k = 0; k < i - size + 1; k++) { cout << symbol << " "; }
			cout << endl;
		}
	}
	cout << "Have a nice day :)" << endl;
}
