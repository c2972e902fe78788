#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

int main()
{
    const int SIZE = 5;
    int lottery[SIZE], user[SIZE], matches = 0;
    srand(time(0));
    for (int i = 0; i < SIZE; i++)
        lottery[i] = rand() % 10;

    cout << "Welcome to the lottery!\n";
    for (int i = 0; i < SIZE; i++)
    {
        cout << "Enter digit " << i + 1 << ": ";
        cin >> user[i];
        while (user[i] < 0 || user[i] > 9)
        {
            cout << "Invalid digit. It must be from 0 to 9.\n";
            cout << "Enter digit " << i + 1 << ": ";
            cin >> user[i];
        }
        if (user[i] == lottery[i])
            matches++;
    }
    cout << "Lottery digits: ";
    for (int i = 0; i < SIZE; i++) cout << lottery[i] << " ";
    cout << "\nYour digits: ";
    for (int i = 0; i < SIZE; i++) cout << user[i] << " ";
    cout << "\nMatching digits: " << matches << endl;
    if (matches == SIZE)
        cout << "You won the grand prize!\n";
    cout << "Thanks for playing!\n";
    return 0;
}
