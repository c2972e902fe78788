#include <iostream>
using namespace std;

int menu();
void square();
void rect();
void tri();

int main()
{
	int pick = menu();
	while (pick != 4)
	{
		if (pick == 1) square();
		if (pick == 2) rect();
		if (pick == 3) tri();
		pick = menu();
	}
	cout << "Thank you for using my program!" << endl;
	return 0;
}

int menu()
{
	int p;
	cout << "\n\t[1] Square\n\t[2] Hollow Rectangle\n\t[3] Triangle\n\t[4] Quit\n\n";
	cout << "Selection: ";
	cin >> p;
	while (p < 1 || p > 4)
	{
		cout << "Please pick 1, 2, 3 or 4 only.\nSelection: ";
		cin >> p;
	}
	return p;
}

void square()
{
	int s;
	cout << "Size: "; cin >> s;
	cout << "\nHere is your " << s << "x" << s << " square:\n";
	for (int r = 0; r < s; r++) {
		for (int c = 0; c < s; c++) cout << "*";
		cout << endl;
	}
}

void rect()
{
	int w, h;
	cout << "Width: "; cin >> w;
	cout << "Height: "; cin >> h;
	cout << "\nHere is your " << w << "x" << h << " rectangle:\n";
	for (int r = 0; r < h; r++) {
		for (int c = 0; c < w; c++) {
			if (r > 0 && r < h - 1 && c > 0 && c < w - 1) cout << " ";
			else cout << "*";
		}
		cout << endl;
	}
}

void tri()
{
	int s;
	cout << "Size: "; cin >> s;
	cout << "\nHere is your triangle:\n";
	for (int r = 0; r < s; r++) {
		for (int c = 0; c <= r; c++) cout << "*";
		cout << endl;
	}
}
