#include <iostream>
#include <random>
#include <string>

void giveHint(int guess, int answer)
{
    int gap = guess > answer ? guess - answer : answer - guess;
    if (guess > answer)
        std::cout << "My number is lower than that.\n";
    else
        std::cout << "My number is higher than that.\n";
    if (gap <= 5)
        std::cout << "Almost there!\n";
}

int main()
{
    std::random_device rd;
    std::mt19937 engine(rd());
    std::uniform_int_distribution<int> dist(1, 100);
    int rounds = 0, lowest = -1;
    std::string reply = "y";
    while (reply == "y" || reply == "Y")
    {
        int answer = dist(engine), guess = 0, attempts = 0;
        while (guess != answer)
        {
            std::cout << "Pick a number between 1 and 100 > ";
            std::cin >> guess;
            ++attempts;
            if (guess != answer)
                giveHint(guess, answer);
        }
        std::cout << "You win! Attempts needed: " << attempts << "\n\n";
        ++rounds;
        if (lowest == -1 || attempts < lowest)
            lowest = attempts;
        std::cout << "One more round? (y/n) > ";
        std::cin >> reply;
    }
    std::cout << "Rounds played: " << rounds << "\nBest round: " << lowest << " attempts\nGoodbye.\n";
}
