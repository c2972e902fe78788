#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

bool turn(int num, int &spot)
{
    cout << "Player " << num << "'s turn (on space " << spot << "). Press enter...";
    cin.ignore(1000, '\n');
    int die = 1 + rand() % 6;
    cout << "Roll: " << die << endl;
    spot = spot + die;
    if (spot > 30)
    {
        spot = spot - die;
        cout << "Roll is too big, no move." << endl;
    }
    else if (spot == 3) { spot = 11; cout << "Climbed a ladder." << endl; }
    else if (spot == 8) { spot = 17; cout << "Climbed a ladder." << endl; }
    else if (spot == 15) { spot = 24; cout << "Climbed a ladder." << endl; }
    else if (spot == 13) { spot = 5; cout << "Eaten by a snake." << endl; }
    else if (spot == 22) { spot = 10; cout << "Eaten by a snake." << endl; }
    else if (spot == 27) { spot = 18; cout << "Eaten by a snake." << endl; }
    cout << "New space: " << spot << endl << endl;
    return spot == 30;
}

int main()
{
    srand(time(0));
    int a = 0, b = 0;
    while (true)
    {
        if (turn(1, a)) { cout << "Player 1 wins!!!" << endl; break; }
        if (turn(2, b)) { cout << "Player 2 wins!!!" << endl; break; }
    }
    cout << "Thanks for playing" << endl;
    return 0;
}
