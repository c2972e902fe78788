#include <iostream>
#include <string>
using namespace std;
int a[4];
int top = -1;
int main()
{
	string cmd;
	int val;
	for(;;)
	{
		cout << "Enter command: ";
		if (!(cin >> cmd) || cmd == "quit") break;
		if (cmd == "push") {
			cin >> val;
			if (top >= 3) cout << "Stack full.\n";
			else { a[++top] = val; cout << "Pushed: " << val << "\n"; }
		} else if (cmd == "pop") {
			if (top < 0) cout << "Stack empty.\n";
			else cout << "Popped: " << a[top--] << "\n";
		} else if (cmd == "peek") {
			if (top < 0) cout << "Stack empty.\n";
			else cout << "Top: " << a[top--] << "\n";
		} else if (cmd == "size") {
			cout << "Size: " << top + 1 << "\n";
		} else if (cmd == "show") {
			if (top < 0) cout << "Stack empty.";
			for (int i = top; i >= 0; i--) cout << a[i] << ' ';
			cout << "\n";
		} else cout << "No such command.\n";
	}
	cout << "Done.\n";
}
