#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

int ask(string q, string a, string b, string c, string d, char key)
{
    string cheers[] = {"Nice!", "Great!", "You know your stuff!"};
    char reply;
    cout << "\n" << q << "\nA) " << a << "\nB) " << b << "\nC) " << c << "\nD) " << d << "\nType a letter: ";
    cin >> reply;
    if (toupper(reply) == key) { cout << "Correct. " << cheers[rand() % 3] << "\n"; return 1; }
    cout << "Oops, not that one. It is " << key << ".\n";
    return 0;
}

int main()
{
    srand(time(0));
    int o[5] = {1, 2, 3, 4, 5}, score = 0;
    for (int i = 0; i < 50; i++) swap(o[rand() % 5], o[rand() % 5]);
    cout << "Let's see how much you know.\n";
    for (int i = 0; i < 5; i++)
    {
        switch (o[i])
        {
        case 1: score += ask("Which planet is the largest?", "Mars", "Jupiter", "Venus", "Saturn", 'B'); break;
        case 2: score += ask("What is the capital of Canada?", "Toronto", "Vancouver", "Ottawa", "Montreal", 'C'); break;
        case 3: score += ask("How many bits are in a byte?", "8", "4", "16", "2", 'A'); break;
        case 4: score += ask("Which ocean is the deepest?", "Atlantic", "Indian", "Arctic", "Pacific", 'D'); break;
        case 5: score += ask("Which metal has the symbol Fe?", "Lead", "Iron", "Gold", "Tin", 'B'); break;
        }
    }
    cout << "\nOut of 5 questions you got " << score << " right.\n";
}
