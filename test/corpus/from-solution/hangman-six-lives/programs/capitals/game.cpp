#include <cctype>
#include <iostream>
#include <random>
#include <set>
#include <string>
#include <vector>

std::string pickWord() {
    std::vector<std::string> list{"APPLE", "LETTER", "STREET", "PASTA", "TEAPOT", "PARROT"};
    std::random_device rd;
    std::mt19937 gen(rd());
    std::uniform_int_distribution<int> d(0, list.size() - 1);
    return list[d(gen)];
}

bool solved(const std::string &w, const std::set<char> &g) {
    for (char c : w) if (!g.count(c)) return false;
    return true;
}

int main() {
    const std::string word = pickWord();
    std::set<char> guesses;
    int lives = 6;
    std::cout << "==================\n     HANGMAN\n==================\n";
    do {
        std::cout << "\nLIVES: " << lives << "/6\nWORD:  ";
        for (char c : word) std::cout << (guesses.count(c) ? c : '_') << ' ';
        std::cout << "\nEnter your guess >> ";
        char c;
        if (!(std::cin >> c)) return 1;
        c = std::toupper(c);
        if (!guesses.insert(c).second) std::cout << c << " was already guessed.\n";
        else if (word.find(c) == std::string::npos) { std::cout << "Incorrect! You lose a life.\n"; --lives; }
        else std::cout << "Correct!\n";
    } while (lives > 0 && !solved(word, guesses));
    std::cout << "\nThe answer: " << word << "\n";
    std::cout << (lives > 0 ? "*** YOU WON ***\n" : "*** GAME OVER, YOU LOST ***\n");
}
