#include <iostream>
#include <random>

const int QUESTIONS = 5;
const int PASS_MARK = 4;

int main() {
    std::mt19937 generator(std::random_device{}());
    std::uniform_int_distribution<int> factor(2, 12);
    int score = 0;

    std::cout << "Times tables: " << QUESTIONS << " questions.\n";
    for (int question = 1; question <= QUESTIONS; question++) {
        int left = factor(generator);
        int right = factor(generator);
        std::cout << "Question " << question << ": what is " << left << " times " << right << "? ";
        int answer = 0;
        std::cin >> answer;
        if (answer == left * right) {
            std::cout << "Right!\n";
            score++;
        } else {
            std::cout << "Wrong. It is " << left * right << ".\n";
        }
    }
    std::cout << "You scored " << score << " out of " << QUESTIONS << ".\n";
    std::cout << (score >= PASS_MARK ? "You passed.\n" : "Keep practising.\n");
}
