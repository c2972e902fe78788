#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

int main()
{
    srand(time(0));
    string bad[4] = {"No. Try again.", "Wrong. Once more.", "Dont give up!", "Keep trying."};
    int cards, first = 0, wrong = 0;
    cout << "FLASH CARDS" << endl << "How many cards? ";
    cin >> cards;
    for (int i = 0; i <= cards; i++)
    {
        int a = rand() % 9 + 1;
        int b = rand() % 9 + 1;
        int ans;
        cout << "What is " << a << " plus " << b << "? ";
        cin >> ans;
        if (ans == a + b) first++;
        while (ans != a + b)
        {
            wrong++;
            cout << bad[rand() % 4] << endl;
            cout << "What is " << a << " plus " << b << "? ";
            cin >> ans;
        }
        switch (rand() % 4)
        {
            case 0: cout << "Very good!" << endl;
            case 1: cout << "Excellent!" << endl;
            case 2: cout << "Nice work!" << endl;
            case 3: cout << "Keep up the good work!" << endl;
        }
    }
    cout << "First try: " << first << " out of " << cards << endl;
    cout << "Wrong: " << wrong << endl;
    return 0;
}
