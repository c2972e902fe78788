#include <iostream>
using namespace std;
const int SIZE = 8;
int main()
{
	double numbers[SIZE];
	int index = 0;
	cout << "Please enter " << SIZE << " numbers : ";
	for (int k = 0; k < SIZE; k++)
	{
		cin >> numbers[k];
		if (numbers[k] < numbers[index]) index = k;
	}
	cout << " " << index << " " << endl;
	return 0;
}
