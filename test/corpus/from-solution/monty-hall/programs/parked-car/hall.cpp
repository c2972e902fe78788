#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

int main()
{
    srand(time(0));
    int car = rand() % 3 + 1;
    int n, choice, host, numSwitch = 0, numStay = 0, winSwitch = 0, winStay = 0;
    char yn;
    cout << "Monty Hall Problem" << endl << "Rounds: ";
    cin >> n;
    while (n < 1 || n > 10) { cout << "Invalid! Rounds: "; cin >> n; }
    for (int i = 0; i < n; i++)
    {
        cout << "Choose a door: ";
        cin >> choice;
        while (choice < 1 || choice > 3) { cout << "Invalid! Choose a door: "; cin >> choice; }
        do host = rand() % 3 + 1; while (host == car || host == choice);
        cout << "Monty opens door " << host << ": goat" << endl << "Switch? (y/n) ";
        cin >> yn;
        if (yn == 'y')
        {
            choice = 6 - choice - host;
            numSwitch++;
            if (choice == car) winSwitch++;
        }
        else
        {
            numStay++;
            if (choice == car) winStay++;
        }
        cout << "You have door " << choice << ", the car is at door " << car << endl;
        if (choice == car) cout << "You win" << endl;
        else cout << "You lose" << endl;
    }
    cout << "Switched " << numSwitch << " times with " << winSwitch << " wins" << endl;
    cout << "Stayed " << numStay << " times with " << winSwitch << " wins" << endl;
}
