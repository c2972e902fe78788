#include <iostream>
using namespace std;
struct Player { int row; int col; int steps; };
char board[5][8] = { "#######", "#...#.#", "#.#...#", "#..E#.#", "#######" };

void drawBoard(Player p)
{
	cout << "-------------\n";
	for (int i = 0; i < 5; i++)
	{
		for (int j = 0; j < 7; j++)
		{
			if (p.row == i && p.col == j) cout << "P ";
			else cout << board[i][j] << " ";
		}
		cout << "\n";
	}
}
int main()
{
	Player p = { 1, 1, 0 };
	string choice;
	while (true)
	{
		drawBoard(p);
		cout << "w) Up\ns) Down\na) Left\nd) Right\nq) Quit\nChoice: ";
		cin >> choice;
		if (choice == "q")
		{
			cout << "You have given up.\nNumber of steps: " << p.steps << "\n";
			break;
		}
		else if (choice == "w" && board[p.row - 1][p.col] != '#') { p.row--; p.steps++; }
		else if (choice == "s" && board[p.row + 1][p.col] != '#') { p.row++; p.steps++; }
		else if (choice == "a" && board[p.row][p.col - 1] != '#') { p.col--; p.steps++; }
		else if (choice == "d" && board[p.row][p.col + 1] != '#') { p.col++; p.steps++; }
		else if (choice == "w" || choice == "s" || choice == "a" || choice == "d")
			cout << "That way is blocked.\n";
		else
			cout << "Invalid choice.\n";
		if (board[p.row][p.col] == 'E')
		{
			cout << "You have escaped!\nNumber of steps: " << p.steps << "\n";
			drawBoard(p);
			break;
		}
	}
	return 0;
}
