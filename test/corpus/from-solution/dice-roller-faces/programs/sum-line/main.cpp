#include <iostream>
#include <cstdlib>
#include <ctime>
#include <string>
using namespace std;

int rollDie() { return rand() % 6 + 1; }

int main()
{
    srand((unsigned)time(0));
    string ans = "y";
    while (ans != "n")
    {
        int howMany;
        cout << "dice> ";
        cin >> howMany;
        if (howMany >= 1 && howMany <= 6)
        {
            int sum = 0;
            for (int i = 1; i <= howMany; i++)
            {
                int r = rollDie();
                sum += r;
                cout << r;
                if (i < howMany) cout << " + ";
            }
            cout << " = " << sum << endl;
            cout << "again> ";
            cin >> ans;
        }
        else
            cout << "error, 1-6 only\n";
    }
    return 0;
}
