#include <iostream>
#include <iomanip>
using namespace std;
double Balance = 5;
double Spent;
int Rides;
int main()
{
	int sel, num;
	double cost;
	cout << setprecision(2) << fixed;
	cout << "SUBWAY CARD PROGRAM" << endl;
	for (;;)
	{
		cout << "1 - Deposit" << endl << "2 - Ride" << endl << "3 - Info" << endl << "4 - Exit" << endl;
		cout << "Selection : ";
		cin >> sel;
		switch (sel)
		{
		case 1:
			cout << "Deposit amount : ";
			cin >> num;
			if (num <= 0) { cout << "Must be above zero" << endl; }
			else if (Balance + num > 50) { cout << "Over the max" << endl; }
			else { Balance += num; cout << "Balance : $" << Balance << endl; }
			break;
		case 2:
			cout << "Zones : ";
			cin >> num;
			if (num < 1 || num > 3) { cout << "Invalid zones" << endl; break; }
			if (num == 1) cost = 2.25;
			else if (num == 2) cost = 3.5;
			else cost = 4.75;
			if (Rides == 4)
			{
				Rides++;
				cout << "Free ride !" << endl << "Balance : $" << Balance << endl;
			}
			else if (Balance > 0)
			{
				Rides++;
				Balance -= cost;
				Spent += cost;
				cout << "Cost : $" << cost << endl << "Balance : $" << Balance << endl;
			}
			else cout << "Not enough funds" << endl;
			break;
		case 3:
			cout << "Balance : $" << Balance << endl;
			cout << "Rides : " << Rides << endl;
			cout << "Spent : $" << Spent << endl;
		case 4:
			cout << "Final Balance : $" << Balance << endl;
			return 0;
		default:
			cout << "Invalid selection" << endl;
		}
	}
}
