#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

int main()
{
    int exitDist = 40, oil = 8, health = 6, turns = 0;
    char choice;
    srand(time(NULL));
    cout << "You are stuck in a mine shaft. Get out!!\n";

    while (true)
    {
        cout << "\nExit: " << exitDist << "m   Oil: " << oil << "   Health: " << health << "\n";
        cout << "(w)alk (r)un (s)earch (q)uit : ";
        cin >> choice;

        if (choice == 'w')
        {
            int far = rand() % 4 + 3;
            cout << "You walk " << far << "m down the tunnel\n";
            exitDist -= far;
            oil--;
            turns++;
        }
        else if (choice == 'r')
        {
            int far = rand() % 5 + 6;
            cout << "You run " << far << "m down the tunnel\n";
            exitDist -= far;
            int chance = rand() % 3;
            if (chance = 1)
            {
                int hit = rand() % 3 + 2;
                cout << "Rocks fall on your head, minus " << hit << " health\n";
                health -= hit;
            }
            oil--;
            turns++;
        }
        else if (choice == 's')
        {
            if (rand() % 2 == 1)
            {
                cout << "Theres 3 oil on the ground\n";
                oil += 3;
            }
            else
                cout << "Theres nothing\n";
            turns++;
        }
        else if (choice == 'q')
        {
            cout << "You give up\n";
            break;
        }
        else
            cout << "Not an option\n";

        if (health <= 0) { cout << "You collapse\n"; break; }
        if (exitDist <= 0) { cout << "You escape!\n"; break; }
        if (oil <= 0) { cout << "The lamp goes out\n"; break; }
    }
    cout << "That was " << turns << " turns\n";
    return 0;
}
