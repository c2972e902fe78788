#include <iostream>
#include <set>
#include <string>
#include <cstdlib>
#include <ctime>
using namespace std;
struct Player { string name; int score, strikes; };
int main() {
    srand(time(0));
    string options[] = {"apple", "tiger", "egg", "rabbit"};
    string current = options[rand() % 4], word;
    set<string> history{current};
    Player pl[2] = {{"Player 1", 0, 0}, {"Player 2", 0, 0}};
    cout << "===== WORD CHAIN =====\nI'll begin with \"" << current << "\".\n";
    for (int t = 0; ; t++) {
        Player &me = pl[t % 2];
        cout << "\n" << me.name << "'s turn\nYour word must begin with " << current.back() << "\nWord: ";
        cin >> word;
        if (word.front() == current.back() && !history.count(word)) {
            history.insert(word);
            current = word;
            me.score += word.size();
            cout << "+" << word.size() << " points (total " << me.score << ")\n";
            continue;
        }
        if (word.front() != current.back()) cout << "\"" << word << "\" begins with the wrong letter.\n";
        else cout << "\"" << word << "\" has been played before.\n";
        cout << "Strikes: " << ++me.strikes << "/3\n";
        if (me.strikes == 3) break;
    }
    cout << "\nGAME OVER\n";
    for (Player p : pl) cout << p.name << ": " << p.score << " points\n";
    if (pl[0].score == pl[1].score) cout << "The game is drawn.\n";
    else cout << "Winner: " << pl[pl[1].score > pl[0].score].name << "\n";
}
