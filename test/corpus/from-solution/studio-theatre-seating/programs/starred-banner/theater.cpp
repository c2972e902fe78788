#include <iostream>
#include <iomanip>
using namespace std;

const char FULL = '*';
const char EMPTY = '#';
char seats[4][6];
double price[4] = {15, 15, 10, 10};

void showChart()
{
	cout << "\n\tSeats\n\t1 2 3 4 5 6\n";
	for (int i = 0; i < 4; i++)
	{
		cout << "Row " << (i + 1) << "\t";
		for (int j = 0; j < 6; j++)
			cout << seats[i][j] << " ";
		cout << endl;
	}
	cout << "Legend: * = Sold, # = Available\n";
}

int main()
{
	int choice, row, col, tickets = 0;
	double total = 0;
	for (int i = 0; i < 4; i++)
		for (int j = 0; j < 6; j++)
			seats[i][j] = EMPTY;
	cout << fixed << setprecision(2);
	do
	{
		cout << "\n******** MAIN MENU ********\n";
		cout << " 1. View Seating Chart\n 2. Purchase a Ticket\n 3. View Sales\n 4. Exit\n";
		cout << "***************************\n";
		cout << "Please enter your choice: ";
		cin >> choice;
		switch (choice)
		{
		case 1: showChart(); break;
		case 2:
			cout << "Which row would you like? ";
			cin >> row;
			cout << "Which seat would you like? ";
			cin >> col;
			if (row < 1 || row > 4 || col < 1 || col > 6)
				cout << "That seat does not exist.\n";
			else if (seats[row - 1][col - 1] == FULL)
				cout << "Sorry, that seat is taken.\n";
			else
			{
				seats[row - 1][col - 1] = FULL;
				total += price[row - 1];
				tickets++;
				cout << "Your ticket costs $" << price[row - 1] << endl;
				showChart();
			}
			break;
		case 3:
			cout << "Tickets sold: " << tickets << "\nSeats availible: " << 24 - tickets << "\nTotal sales: $" << total << endl;
			break;
		case 4: cout << "Enjoy the show!\n"; break;
		default: cout << "Error, not a menu option.\n";
		}
	} while (choice != 4);
	return 0;
}
