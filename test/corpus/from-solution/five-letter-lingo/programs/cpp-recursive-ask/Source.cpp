#include<iostream>
#include<string>
#include<ctime>
#include<cstdlib>
using namespace std;
string getGuess();
int main()
{
	srand((unsigned int)time(NULL));
	const string WORDS[] = { "crane","plant","house","brick","storm","lemon","tiger","cloud" };
	string theWord = WORDS[rand() % 8];
	int turn = 0;
	bool win = false;
	cout << "\tGuess My Word\n\t_ _ _ _ _\n\n";
	do
	{
		string g = getGuess();
		turn += 1;
		cout << "\t";
		for (int x = 0; x <= 4; x++)
		{
			bool found = false;
			for (int y = 0; y <= 4; y++)
				if (g[x] == theWord[y]) found = true;
			if (g[x] == theWord[x]) cout << "G";
			if (g[x] != theWord[x] && found) cout << "Y";
			if (!found) cout << "-";
		}
		cout << endl;
		if (g == theWord) win = true;
	} while (!win && turn != 5);
	cout << "*********************\n";
	if (win) cout << "* WINNER in " << turn << " turns\n";
	else cout << "* You lost\n* Word = " << theWord << endl;
	cout << "*********************\n";
	//system("pause");
	return 0;
}
string getGuess()
{
	string s;
	cout << "Whats your guess?: ";
	getline(cin, s);
	if (s.length() == 5) return s;
	cout << "Wrong number of letters.\n";
	return getGuess();
}
