#include <iostream>
#include <string>
using namespace std;

string g[4] = {".....", ".....", ".....", "....."};

void printBoard()
{
    cout << "  1 2 3 4 5\n";
    for (int i=0;i<4;i++) {
        cout << "| ";
        for (char c : g[i]) cout << c << " ";
        cout << "|\n";
    }
}
bool checkWin(char p)
{
    string w(4,p);
    for (int i=0;i<4;i++) if (g[i].find(w)!=string::npos) return true;
    for (int j=0;j<5;j++) {
        string down, d1, d2;
        for (int i=0;i<4;i++) {
            down+=g[i][j];
            if (j+i<5) d1+=g[i][j+i];
            if (j-i>=0) d2+=g[i][j-i];
        }
        if (down==w||d1==w||d2==w) return true;
    }
    return false;
}
int main()
{
    char cur='X';
    while (!checkWin('X') && !checkWin('O') && g[0].find('.')!=string::npos) {
        printBoard();
        int c;
        cout << cur << " to move: ";
        cin >> c;
        if (c>5||c<1) cout << "Error: not a column\n";
        else if (g[0][c-1]!='.') cout << "Error: column full\n";
        else {
            for (int i=3;i>=0;i--) if (g[i][c-1]=='.') { g[i][c-1]=cur; break; }
            cur = cur=='X'?'O':'X';
        }
    }
    printBoard();
    if (checkWin('X')) cout << "X has won the game.\n";
    else if (checkWin('O')) cout << "O has won the game.\n";
    else cout << "Tie.\n";
}
