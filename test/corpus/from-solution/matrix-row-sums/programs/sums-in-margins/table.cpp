#include <iostream>
#include <iomanip>
using namespace std;

int main()
{
    int t[4][4], down[4] = {0};
    int R, C;
    cout << "===== TABLE ADDER =====" << endl;
    cout << "Rows    : ";
    cin >> R;
    cout << "Columns : ";
    cin >> C;
    for (int i = 0; i < R; i++)
        for (int j = 0; j < C; j++)
        {
            cout << "Cell (" << i + 1 << "," << j + 1 << ") : ";
            cin >> t[i][j];
        }

    cout << "\nTABLE (row sums on the right, column sums underneath)\n";
    for (int i = 0; i < R; i++)
    {
        int across = 0;
        for (int j = 0; j < C; j++)
        {
            cout << setw(6) << t[i][j];
            across += t[i][j];
            down[j] += t[i][j];
        }
        cout << "  |" << setw(6) << across << endl;
    }
    for (int j = 0; j < C; j++) cout << "------";
    cout << endl;
    for (int j = 0; j < C; j++) cout << setw(6) << down[j];

    cout << "\n\nTRANSPOSE\n";
    for (int j = 0; j < C; j++)
    {
        for (int i = 0; i < R; i++) cout << setw(6) << t[i][j];
        cout << endl;
    }
    return 0;
}
