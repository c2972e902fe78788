#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

const int MAX = 20;

int linearSearch(int list[], int size, int target)
{
	for (int i = 0; i < size; i++)
		if (list[i] == target)
			return i;
	return -1;
}

int main()
{
	int list[MAX], size, target;
	srand(time(0));
	cout << "********************\n*   ARRAY SEARCH   *\n********************\n\n";
	cout << "Size of the array (5-20) : ";
	cin >> size;
	int high = 0, low = 999;
	for (int i = 0; i < size; i++)
	{
		list[i] = rand() % 30 + 1;
		cout << "list[" << i << "] = " << list[i] << endl;
		if (list[i] > high) high = list[i];
		if (list[i] < low) low = list[i];
	}
	cout << "\nSearch for? (0 ends) : ";
	cin >> target;
	while (target != 0)
	{
		int r = linearSearch(list, size, target);
		if (r == -1)
			cout << "Sorry, no " << target << " in here." << endl;
		else
			cout << "Found it! list[" << r << "] is " << target << endl;
		cout << "\nSearch for another? (0 ends) : ";
		cin >> target;
	}
	cout << "\nHighest value : " << high << "\nLowest value  : " << low << endl;
	return 0;
}
