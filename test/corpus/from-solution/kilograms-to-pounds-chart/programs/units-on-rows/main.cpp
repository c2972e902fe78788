#include <iostream>
#include <iomanip>
using namespace std;

int main() {
	cout << "Killograms to Pounds" << endl << endl;
	for (int k = 5; k < 65; k += 5)
	{
		cout << k << " kg = " << fixed << setprecision(2) << k * 2.2046 << " lb" << endl;
	}
	return 0;
}
