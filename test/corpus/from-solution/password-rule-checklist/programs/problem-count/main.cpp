#include <iostream>
#include <string>
using namespace std;

bool has(string s, string set)
{
	for (char c : s)
		for (char d : set)
			if (c == d) return true;
	return false;
}

int main()
{
	string pass;
	int problems = 0;
	cout << "Please create a password" << endl << "> ";
	getline(cin, pass);
	if (pass.length() < 8) { cout << "Only " << pass.length() << " characters, you need 8" << endl; problems++; }
	if (!has(pass, "ABCDEFGHIJKLMNOPQRSTUVWXYZ")) { cout << "Missing upper case" << endl; problems++; }
	if (!has(pass, "abcdefghijklmnopqrstuvwxyz")) { cout << "Missing lower case" << endl; problems++; }
	if (!has(pass, "0123456789")) { cout << "Missing digit" << endl; problems++; }
	if (!has(pass, "!@#$%&")) { cout << "Missing symbol (!@#$%&)" << endl; problems++; }
	cout << endl;
	if (problems == 0) cout << "Your password is valid." << endl;
	else cout << "Your password is not valid, " << problems << " problem(s) found." << endl;
	return 0;
}
