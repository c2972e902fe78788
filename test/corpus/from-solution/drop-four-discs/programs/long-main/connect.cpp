#include <iostream>
#include <string>
int main()
{
    std::string b[4] = {".....", ".....", ".....", "....."};
    char turn = 'X';
    int count = 0;
    bool won = false;
    std::cout << "Connect four game\nX starts\n";
    while (true)
    {
        std::cout << "\n";
        for (int i = 0; i < 4; i++)
        {
            std::cout << "| ";
            for (int j = 0; j < 5; j++) std::cout << b[i][j] << ' ';
            std::cout << "|\n";
        }
        if (won || count == 20) break;
        int x = 0;
        bool ok = false;
        do
        {
            std::cout << "Enter column for player " << turn << ": ";
            if (!(std::cin >> x)) return 1;
            x = x - 1;
            if (x < 0 || x > 4) std::cout << "Thats off the board\n";
            else if (b[0][x] != '.') std::cout << "Thats full\n";
            else ok = true;
        } while (!ok);
        for (int i = 3; i >= 0; i--)
            if (b[i][x] == '.') { b[i][x] = turn; break; }
        count++;
        std::cout << turn << " dropped a disc in column " << x + 1 << "\n";
        std::string four(4, turn);
        for (int i = 0; i < 4; i++)
            if (b[i].find(four) != std::string::npos) won = true;
        if (std::string{b[0][x], b[1][x], b[2][x], b[3][x]} == four) won = true;
        for (int j = 0; j < 2; j++)
        {
            if (std::string{b[0][j], b[1][j+1], b[2][j+2], b[3][j+3]} == four) won = true;
            if (std::string{b[3][j], b[2][j+1], b[1][j+2], b[0][j+3]} == four) won = true;
        }
        if (!won) turn = (turn == 'X') ? 'O' : 'X';
    }
    if (won) std::cout << "Player " << turn << " won the game\n";
    else std::cout << "The game is a draw\n";
    std::cout << count << " discs were played\n";
    return 0;
}
