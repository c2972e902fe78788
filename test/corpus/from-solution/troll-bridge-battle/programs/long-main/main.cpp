#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;
int main()
{
    srand((unsigned)time(0));
    int playerHealth = 30, trollHealth = 25, potions = 2, rounds = 0, state = 0;
    cout << "Welcome to the troll game" << endl;
    while (state == 0)
    {
        int pick;
        int myDamage = 5 + rand() % 6;
        int trollDamage = 3 + rand() % 6;
        cout << "Your health is " << playerHealth << ", the trolls health is " << trollHealth << " and you have " << potions << " potions" << endl;
        cout << "What do you want to do?" << endl << "1. Attack" << endl << "2. Use potion" << endl << "3. Run" << endl;
        if (!(cin >> pick)) return 0;
        if (pick == 1)
        {
            if (rand() % 4 == 3) cout << "You missed" << endl;
            else
            {
                cout << "You did " << myDamage << " damage to the troll" << endl;
                trollHealth = trollHealth - myDamage;
                if (trollHealth <= 0) state = 1;
            }
        }
        else if (pick == 2)
        {
            if (potions == 0) { cout << "You dont have any potions" << endl; continue; }
            potions = potions - 1;
            if (playerHealth > 22) playerHealth = 30;
            else playerHealth = playerHealth + 8;
            cout << "You drank a potion, " << potions << " left" << endl;
        }
        else if (pick == 3)
        {
            if (rand() % 3 == 1) state = 3;
            else cout << "You did not get away" << endl;
        }
        else { cout << "Invalid, please enter 1, 2 or 3" << endl; continue; }
        rounds++;
        if (state == 0)
        {
            cout << "The troll did " << trollDamage << " damage to you" << endl;
            playerHealth = playerHealth - trollDamage;
            if (playerHealth <= 0) state = 2;
        }
    }
    cout << "The fight took " << rounds << " turns" << endl;
    if (state == 1) cout << "You beat the troll, you win" << endl;
    if (state == 2) cout << "The troll beat you, you lose" << endl;
    if (state == 3) cout << "You got away" << endl;
    return 0;
}
