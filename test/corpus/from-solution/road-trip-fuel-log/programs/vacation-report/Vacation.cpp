//*******************************************
// This program makes a vacation gas report
//*******************************************
#include <iostream>
#include <iomanip>
#include <string>
using namespace std;

const int SIZE = 6;

int main()
{
	double miles[SIZE], gallons[SIZE];
	double gasPrice, totMiles = 0, totGal = 0, highest = 0;
	int numLegs, highLeg = 1;
	string word;

	cout << "This program will calculate the fuel economy of your vacation.\n\n";
	cout << "Please enter the number of legs: ";
	cin >> numLegs;
	while (numLegs < 1 || numLegs > SIZE)
	{
		cout << "ERROR: Enter a value in the range 1-" << SIZE << ": ";
		cin >> numLegs;
	}
	cout << "Please enter the price of gas: $";
	cin >> gasPrice;

	for (int count = 0; count < numLegs; count++)
	{
		cout << "\nLEG " << (count + 1) << endl;
		cout << "Please enter the miles: ";
		cin >> miles[count];
		cout << "Please enter the gallons: ";
		cin >> gallons[count];
		while (gallons[count] <= 0)
		{
			cout << "ERROR: Enter a value greater then zero: ";
			cin >> gallons[count];
		}
		totMiles += miles[count];
		totGal += gallons[count];
	}

	cout << "\n\n" << setw(5) << "Leg" << setw(10) << "Miles" << setw(10) << "Gallons" << setw(10) << "Cost" << setw(10) << "MPG" << setw(10) << "Rating" << endl;
	cout << string(55, '=') << endl << fixed;
	for (int count = 0; count < numLegs; count++)
	{
		double mpg = miles[count] / gallons[count];
		if (mpg < 20.0)
			word = "Poor";
		else if (mpg >= 20.0 && mpg < 30.0)
			word = "Fair";
		else
			word = "Good";
		if (mpg > highest)
		{
			highest = mpg;
			highLeg = count + 1;
		}
		cout << setw(5) << count + 1 << setprecision(0) << setw(10) << miles[count]
			<< setprecision(2) << setw(10) << gallons[count] << setw(10) << gallons[count] * gasPrice
			<< setprecision(1) << setw(10) << mpg << setw(10) << word << endl;
	}
	cout << "\nYou traveled a total of " << setprecision(0) << totMiles << " miles.\n";
	cout << "You used a total of " << setprecision(2) << totGal << " gallons.\n";
	cout << "You spent a total of $" << totGal * gasPrice << ".\n";
	cout << "Your car got " << setprecision(1) << totMiles / totGal << " miles per gallon.\n";
	cout << "Leg " << highLeg << " was the highest with " << highest << " miles per gallon.\n";
	//system("pause");
	return 0;
}
