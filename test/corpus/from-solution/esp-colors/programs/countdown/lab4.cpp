#include <iostream>
#include <cstdlib>
#include <ctime>
#include <string>
using namespace std;

string readGuess()
{
    string s;
    cout << "Your guess? ";
    getline(cin, s);
    for (char &c : s) c = tolower(c);
    if (s != "red" && s != "green" && s != "blue" && s != "orange" && s != "yellow")
    {
        cout << "Invalid color, try again." << endl;
        return readGuess();
    }
    return s;
}

int main()
{
    string list[5] = {"blue", "green", "orange", "red", "yellow"};
    int numRight = 0;
    srand(time(0));
    for (int left = 10; left > 0; left--)
    {
        cout << "Guesses left: " << left << endl;
        string comp = list[rand() % 5];
        string user = readGuess();
        if (user == comp)
        {
            cout << "The computer picked " << comp << " so you are right." << endl;
            numRight++;
        }
        else
            cout << "The computer picked " << comp << " so you are wrong." << endl;
    }
    if (numRight >= 4) cout << "With " << numRight << " right you may have ESP." << endl;
    else cout << "With " << numRight << " right there is no sign of ESP." << endl;
    return 0;
}
