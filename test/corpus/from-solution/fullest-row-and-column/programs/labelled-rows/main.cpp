#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;
const int SIZE = 8;

int main()
{
    int board[SIZE][SIZE];
    int rowTot[SIZE] = {0}, colTot[SIZE] = {0};
    int rows, cols, ones = 0, zeros = 0;
    srand(static_cast<unsigned>(time(0)));

    cout << "Welcome to the matrix program" << endl;
    cout << "Enter rows (2-8): ";
    cin >> rows;
    cout << "Enter columns (2-8): ";
    cin >> cols;

    for (int r = 0; r < rows; r++)
    {
        cout << "Row " << r << ":  ";
        for (int c = 0; c < cols; c++)
        {
            if (rand() % 100 < 50) {
                board[r][c] = 1;
                ones++; rowTot[r]++; colTot[c]++;
            }
            else {
                board[r][c] = 0;
                zeros++;
            }
            cout << board[r][c] << " ";
        }
        cout << endl;
    }
    int a = 0, b = 0;
    for (int r = 1; r < rows; r++) if (rowTot[r] > rowTot[a]) a = r;
    for (int c = 1; c < cols; c++) if (colTot[c] > colTot[b]) b = c;

    cout << "Ones: " << ones << "   Zeros: " << zeros << endl;
    cout << "Row with most ones: " << a << " (has " << rowTot[a] << ")" << endl;
    cout << "Column with most ones: " << b << " (has " << colTot[b] << ")" << endl;
    //system("pause");
    return 0;
}
