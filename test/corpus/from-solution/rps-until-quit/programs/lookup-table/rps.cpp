#include <iostream>
#include <random>
#include <string>
int main() {
    std::mt19937 rng(std::random_device{}());
    const std::string keys = "rps";
    const std::string nm[3] = {"rock", "paper", "scissors"};
    const std::string msg[3] = {"Tie game", "You win", "You lose"};
    int table[3][3] = {{0,2,1},{1,0,2},{2,1,0}};
    int tally[3] = {0};
    for (;;) {
        std::cout << "r/p/s/q> ";
        char ch;
        std::cin >> ch;
        ch = tolower(ch);
        if (ch == 'q') break;
        size_t i = keys.find(ch);
        if (i == std::string::npos) { std::cout << "not valid\n"; continue; }
        int j = rng() % 3;
        tally[table[i][j]]++;
        std::cout << msg[table[i][j]] << " - cpu had " << nm[j] << "\n";
    }
    std::cout << "wins=" << tally[1] << " losses=" << tally[2] << " ties=" << tally[0] << "\n";
}
