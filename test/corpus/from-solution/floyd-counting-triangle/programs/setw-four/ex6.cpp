#include <iostream>
#include <iomanip>
using namespace std;

int main()
{
    int rows, num = 1;
    int sum;

    cout << "How many rows do you want? (max 12) ";
    cin >> rows;
    cout << endl;

    for (int r = 1; r <= rows; r++)
    {
        sum = 0;
        for (int c = 1; c <= r; c++)
        {
            cout << setw(4) << num;
            sum += num++;
        }
        cout << endl;
    }
    cout << "\nThe sum of row " << rows << " is " << sum << endl;

    return 0;
}
