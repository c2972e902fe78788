#include <iostream>
using namespace std;
int main() {
	int n;
	cout << "Enter the size: ";
	cin >> n;
	while (n < 1 || n > 10) {
		cout << "Error. Enter the size: ";
		cin >> n;
	}
	cout << "RAMP" << endl;
	for (int i = 0; i < n; i++) {
		for (int j = 0; j < n - i - 1; j++) cout << ' ';
		for (int j = 0; j < i; j++) cout << '*';
		cout << endl;
	}
	cout << "PYRAMID" << endl;
	for (int i = 0; i < n; i++) {
		for (int j = 0; j < n - i - 1; j++) cout << ' ';
		for (int j = 0; j <= i; j++) cout << char('A' + j);
		for (int j = i - 1; j >= 0; j--) cout << char('A' + j);
		cout << endl;
	}
	cout << "FRAME" << endl;
	for (int i = 0; i < n; i++) {
		for (int j = 0; j < n; j++) {
			if (i == 0 || i == n - 1 || j == 0 || j == n) cout << '*';
			else cout << ' ';
		}
		cout << endl;
	}
}
