#include <iostream>
#include <iomanip>
#include <random>
using namespace std;

int main()
{
    random_device rd;
    mt19937 rng(rd());
    uniform_int_distribution<int> hand(0, 5);
    string more = "y";
    while (more == "y")
    {
        int n, p = 0, c = 0;
        cout << "######## FINGER GAME ########\nNumber of rounds : ";
        cin >> n;
        for (int i = 0; i < n; i++)
        {
            string call;
            int f;
            cout << "\nPick a side, odd or even : ";
            cin >> call;
            cout << "Your fingers : ";
            while (cin >> f && (f < 0 || f > 5))
                cout << "ERROR only 0-5 is allowed. Your fingers : ";
            int g = hand(rng);
            string kind = (f + g) % 2 ? "odd" : "even";
            if (kind == call) p++; else c++;
            cout << "+----------+-----+-----+\n|          | YOU | CPU |\n";
            cout << "| fingers  |" << setw(4) << f << " |" << setw(4) << g << " |\n";
            cout << "| score    |" << setw(4) << p << " |" << setw(4) << c << " |\n";
            cout << "+----------+-----+-----+\n";
            cout << "Sum " << f + g << " (" << kind << "), round goes to " << (kind == call ? "YOU" : "CPU") << endl;
        }
        cout << "\nMATCH RESULT : " << (p > c ? "YOU WIN" : p < c ? "CPU WINS" : "DRAW") << endl;
        cout << "Continue with a new match (y/n) : ";
        if (!(cin >> more)) break;
    }
}
