#include <iostream>
#include <string>
#include <cstdio>
#include <cstdlib>
#include <ctime>
using namespace std;
int main ()
{
	string name [8] = {"Copper","Gold","Iron","Lead","Potassium","Silver","Sodium","Tin"};
	string sym [8] = {"Cu","Au","Fe","Pb","K","Ag","Na","Sn"};
	int size = 8, howMany = 0;
	double numRight = 0;
	string response;
	srand (time (NULL));
	cout << "Periodic table practise. Capitals dont matter." << endl;
	for (;;)
	{
		cout << "Questions to ask: ";
		cin >> howMany;
		if (howMany >= 1 && howMany <= 8) break;
		cout << "I can't do that many, sorry." << endl;
	}
	for (int left = howMany; left > 0; left--)
	{
		int pick = rand () % size;
		cout << name[pick] << " is written as ___ ? ";
		cin >> response;
		response[0] = toupper (response[0]);
		for (unsigned i = 1; i < response.length(); i++) response[i] = tolower (response[i]);
		if (response != sym[pick])
			cout << "The answer was " << sym[pick] << " so you got it wrong." << endl;
		else {
			cout << "You got it right." << endl;
			numRight = numRight + 1; }
		size--;
		name[pick] = name[size];
		sym[pick] = sym[size];
	}
	cout << "Out of " << howMany << " questions you answered " << numRight << " correctly." << endl;
	printf ("That's %.1f%%\n", numRight / howMany * 100);
	if (numRight == howMany) cout << "Perfect!" << endl;
	else if (numRight * 2 >= howMany) cout << "Not bad." << endl;
	else cout << "Hit the books." << endl;
	return 0;
}
