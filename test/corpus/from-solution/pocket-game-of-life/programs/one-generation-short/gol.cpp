#include <iostream>
using namespace std;
int main()
{
    int now[7][8] = {0}, later[7][8] = {0};
    int howMany, gens, r, c;
    cout << "How many cells? ";
    cin >> howMany;
    for (int i = 0; i < howMany; i++) {
        cout << "Enter row and column: ";
        cin >> r >> c;
        now[r][c] = 1;
    }
    cout << "How many generations? ";
    cin >> gens;
    for (int g = 0; g < gens; g++) {
        int total = 0;
        cout << "\nGeneration " << g << endl;
        for (r = 1; r <= 5; r++) {
            for (c = 1; c <= 6; c++) {
                if (now[r][c] == 1) { cout << "O "; total++; }
                else cout << ". ";
                int n = now[r-1][c-1] + now[r-1][c] + now[r-1][c+1] + now[r][c-1]
                      + now[r][c+1] + now[r+1][c-1] + now[r+1][c] + now[r+1][c+1];
                later[r][c] = (n == 3 || (n == 2 && now[r][c] == 1));
            }
            cout << endl;
        }
        cout << "Total alive: " << total << endl;
        if (total == 0) { cout << "They all died out." << endl; break; }
        for (r = 1; r <= 5; r++)
            for (c = 1; c <= 6; c++) now[r][c] = later[r][c];
    }
    return 0;
}
