#include <iostream>
#include <string>
#include <cstdlib>
#include <ctime>
using namespace std;

int main()
{
    string hidden[4] = {"....","....","....","...."};
    string player[4] = {"####","####","####","####"};
    int row, column, safeCells = 0;
    unsigned seed = time(0);
    srand(seed);
    for (int i = 1; i <= 3; i++)
    {
        do { row = rand() % 4; column = rand() % 4; } while (hidden[row][column] == '*');
        hidden[row][column] = '*';
    }
    cout << "This program plays minefield. If you hit a mine you lose.\n"
         << "Uncover 5 cells with out hitting one and you win.\n"
         << "Type moves like this: 2 3\n\n";
    for (int i = 0; i < 4; i++) cout << player[i] << endl;

    while (true)
    {
        cout << "\nWhich cell? ";
        cin >> row >> column;
        if (!(row >= 1 && row <= 4 && column >= 1 && column <= 4))
            cout << "ERROR: numbers must be 1 through 4.\n";
        else if (player[row-1][column-1] != '#')
            cout << "ERROR: cell was chosen before.\n";
        else if (hidden[row-1][column-1] == '*')
        {
            cout << "Sorry, you lost. Safe cells: " << safeCells << endl;
            for (int i = 0; i < 4; i++) {
                for (int j = 0; j < 4; j++) cout << (hidden[i][j] == '*' ? '*' : player[i][j]);
                cout << endl; }
            return 0;
        }
        else
        {
            char num = '0';
            for (int i = max(0,row-2); i <= min(3,row); i++)
                for (int j = max(0,column-2); j <= min(3,column); j++)
                    if (hidden[i][j] == '*') num++;
            player[row-1][column-1] = num;
            safeCells++;
            for (int i = 0; i < 4; i++) cout << player[i] << endl;
            if (safeCells == 5)
            {
                cout << "Good job, you won. Safe cells: " << safeCells << endl;
                for (int i = 0; i < 4; i++) {
                    for (int j = 0; j < 4; j++) cout << (hidden[i][j] == '*' ? '*' : player[i][j]);
                    cout << endl; }
                return 0;
            }
        }
    }
}
