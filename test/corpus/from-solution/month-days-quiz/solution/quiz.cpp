#include <algorithm>
#include <iostream>
#include <random>
#include <string>
#include <vector>

int main() {
    std::vector<std::pair<std::string, int>> months = {
        {"January", 31}, {"February", 28}, {"March", 31}, {"April", 30}, {"May", 31}, {"June", 30},
        {"July", 31}, {"August", 31}, {"September", 30}, {"October", 31}, {"November", 30}, {"December", 31}};
    std::mt19937 random(std::random_device{}());
    std::shuffle(months.begin(), months.end(), random);
    int score = 0;
    for (int i = 0; i < 5; i++) {
        int answer = 0;
        std::cout << "How many days are in " << months[i].first << "? ";
        std::cin >> answer;
        if (answer == months[i].second) {
            std::cout << "Correct!\n";
            score++;
        } else {
            std::cout << "Wrong, it has " << months[i].second << " days.\n";
        }
    }
    std::cout << "Score: " << score << " out of 5 (" << score * 20 << "%)\n";
    std::cout << (score >= 3 ? "You passed.\n" : "You failed.\n");
}
