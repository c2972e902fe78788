#include <iostream>
using namespace std;
int main() {
	int h, m, t;
	cout << "Time the ferry leaves: ";
	cin >> h >> m;
	while (h < 0 || h > 24 || m < 0 || m > 59) {
		cout << "Wrong time, enter again: ";
		cin >> h >> m;
	}
	cout << "Minutes of trip: ";
	cin >> t;
	int sum = h * 60 + m + t;
	h = sum / 60 % 24;
	m = sum % 60;
	cout << "Trip is " << t / 60 << " hours " << t % 60 << " minutes" << endl;
	cout << "Arrives " << h << ":" << m << endl;
	if (h < 12) cout << h % 12 << ":" << m << " AM" << endl;
	else cout << h % 12 << ":" << m << " PM" << endl;
	if (sum < 1440) cout << "same day" << endl;
	else cout << sum / 1440 << " days later" << endl;
}
