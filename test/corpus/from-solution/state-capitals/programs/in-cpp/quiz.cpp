#include <cctype>
#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

struct Item {
    string state;
    string capital;
};

string lower(string s) {
    for (char &c : s) c = tolower(c);
    return s;
}

int main() {
    srand(time(0));
    vector<Item> pool = {{"Colorado", "Denver"}, {"Louisiana", "Baton Rouge"},
                         {"Massachusetts", "Boston"}, {"New Mexico", "Santa Fe"},
                         {"New York", "Albany"}, {"Ohio", "Columbus"},
                         {"Oregon", "Salem"}, {"Texas", "Austin"}};
    int wanted, score = 0;

    cout << "Welcome to my capitals quiz!" << endl;
    cout << "Number of questions (1-8): ";
    while (cin >> wanted && (wanted < 1 || wanted > 8)) {
        cout << "It has to be from 1 to 8." << endl;
        cout << "Number of questions (1-8): ";
    }
    cin.ignore(1000, '\n');

    for (int q = 1; q <= wanted; q++) {
        int k = rand() % pool.size();
        Item item = pool[k];
        pool.erase(pool.begin() + k);

        string line;
        cout << "\nQuestion " << q << ": Capital of " << item.state << "? ";
        getline(cin, line);
        if (lower(line) == lower(item.capital)) {
            cout << "Right!" << endl;
            score++;
        } else {
            cout << "Wrong, it is " << item.capital << "." << endl;
        }
    }

    cout << "\nFinal score: " << score << " out of " << wanted << endl;
    if (score == wanted)
        cout << "Perfect score!" << endl;
    else if (score * 2 >= wanted)
        cout << "You passed." << endl;
    else
        cout << "You need to keep studying." << endl;
    return 0;
}
