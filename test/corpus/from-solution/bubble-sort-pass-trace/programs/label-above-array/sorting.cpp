#include <iostream>
using namespace std;
int main()
{
	int list[8], n, temp, numSwaps = 0;
	cout << "Enter amount of numbers (2 - 8): ";
	cin >> n;
	while (n < 2 || n > 8)
	{
		cout << "Bad amount, please re-enter: ";
		cin >> n;
	}
	for (int i = 0; i < n; i++)
	{
		cout << "Enter number " << i + 1 << ": ";
		cin >> list[i];
	}
	cout << "The orginal array is" << endl;
	for (int i = 0; i < n; i++)
		cout << list[i] << "  ";
	cout << endl << "sorting..." << endl;
	bool sorted = false;
	for (int i = 1; i < n && !sorted; i++)
	{
		sorted = true;
		for (int j = 0; j < n - i; j++)
		{
			if (list[j] > list[j + 1])
			{
				temp = list[j];
				list[j] = list[j + 1];
				list[j + 1] = temp;
				sorted = false;
				numSwaps++;
			}
		}
		cout << "Pass " << i << endl;
		for (int j = 0; j < n; j++)
			cout << list[j] << "  ";
		cout << endl;
	}
	cout << "The sorted array is" << endl;
	for (int i = 0; i < n; i++)
		cout << list[i] << "  ";
	cout << endl << "Swaps needed: " << numSwaps << endl;
	return 0;
}
