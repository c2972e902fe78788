#include <iostream>
#include <string>
#include <cstdlib>
#include <ctime>
using namespace std;

int main()
{
    srand(time(NULL));
    string keys = "swg";
    string words[] = {"Snake", "Water", "Gun"};
    int player = 0, computer = 0, done = 0;
    while (done < 5)
    {
        char ch;
        cout << "Snake, water or gun? ";
        cin >> ch;
        if (keys.find(ch) == string::npos)
        {
            cout << "Please type s, w or g only\n";
            continue;
        }
        int p = keys.find(ch), c = rand() % 3;
        cout << "Computer plays " << words[c] << "\n";
        if (p == c) cout << "Round drawn\n";
        else if ((p + 1) % 3 == c) { cout << "Round goes to you\n"; player++; }
        else { cout << "Round goes to the computer\n"; computer++; }
        done++;
    }
    cout << "Your points: " << player << "\nComputer points: " << computer << "\n";
    if (player > computer) cout << "You won the game!\n";
    else cout << "Computer won the game!\n";
}
