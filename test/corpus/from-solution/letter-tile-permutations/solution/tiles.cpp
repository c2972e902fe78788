#include <iostream>
#include <set>
#include <string>

void arrange(const std::string &done, const std::string &rest, std::set<std::string> &found) {
    if (rest.empty()) found.insert(done);
    for (size_t i = 0; i < rest.size(); i++) {
        arrange(done + rest[i], rest.substr(0, i) + rest.substr(i + 1), found);
    }
}

int main() {
    std::string tiles;
    std::cout << "Enter the tiles: ";
    std::cin >> tiles;
    if (tiles.size() > 4) {
        std::cout << "That word is too long.\n";
        return 0;
    }
    std::set<std::string> found;
    arrange("", tiles, found);
    std::cout << "Arrangements of " << tiles << ":\n";
    for (const std::string &word : found) std::cout << word << "\n";
    std::cout << "Total: " << found.size() << "\n";
}
