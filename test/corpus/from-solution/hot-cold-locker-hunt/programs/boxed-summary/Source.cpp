#include <iostream>
#include <cstdlib>
#include <ctime>
#include <string>
using namespace std;

int main()
{
	const int MIN = 1, MAX = 15;
	unsigned seed = time(0);
	srand(seed);
	int prizeLocker = (rand() % (MAX - MIN + 1)) + MIN;
	int userLocker, attempts = 0;
	string result = "YOU LOST";

	cout << "==========================\n";
	cout << "     THE LOCKER ROOM\n";
	cout << "==========================\n";

	while (attempts < 5)
	{
		cout << "\nPlease enter a locker number : ";
		cin >> userLocker;
		int away = abs(userLocker - prizeLocker);

		if (userLocker < MIN || userLocker > MAX)
			cout << "Invaild number. This does not count as a try.\n";
		else if (away == 0)
		{
			attempts++;
			result = "YOU WON";
			break;
		}
		else if (away <= 2) { attempts++; cout << "  >> Hot\n"; }
		else if (away <= 5) { attempts++; cout << "  >> Warm\n"; }
		else { attempts++; cout << "  >> Cold\n"; }
	}

	cout << "\n--------------------------\n";
	cout << "Prize locker : " << prizeLocker << endl;
	cout << "Tries taken  : " << attempts << endl;
	cout << result << endl;
	//system("pause");
	return 0;
}
