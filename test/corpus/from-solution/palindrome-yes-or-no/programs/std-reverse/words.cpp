#include <bits/stdc++.h>
using namespace std;
int main() {
	string line, yn;
	for (;;) {
		cout << "text> ";
		getline(cin, line);
		string a;
		for (auto c : line) if (isalnum(c)) a.push_back(toupper(c));
		string b = a;
		reverse(b.begin(), b.end());
		cout << "Same both ways? " << (a == b ? "Yes." : "No.") << "\n----------\n";
		cout << "keep going> ";
		getline(cin, yn);
		if (yn != "y") return 0;
	}
}
