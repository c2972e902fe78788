#include <iostream>
#include <string>
#include <cstdlib>
#include <ctime>
using namespace std;

int main()
{
    string list[8] = {"crane", "plant", "house", "brick", "storm", "lemon", "tiger", "cloud"};
    srand(time(0));
    string word = list[rand() % 8], guess;
    int count = 0;

    while (count < 5)
    {
        cout << "Enter a word: ";
        cin >> guess;
        if (guess.length() != 5)
            cout << "Must be 5 letters long" << endl;
        else
        {
            count++;
            if (guess == word)
            {
                cout << "You win! That took " << count << " guesses" << endl;
                return 0;
            }
            cout << "Result: ";
            for (int i = 0; i < 5; i++)
            {
                int pos = word.find(guess[i]);
                if (pos == i) cout << 'G';
                else if (pos > 0) cout << 'Y';
                else cout << '-';
            }
            cout << endl;
        }
    }
    cout << "You lose! The word was " << word << endl;
    return 0;
}
