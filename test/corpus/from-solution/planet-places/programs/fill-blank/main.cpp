#include <algorithm>
#include <iostream>
#include <random>
#include <vector>
int main() {
    std::vector<std::pair<std::string, int>> v = {{"Mercury", 1}, {"Venus", 2}, {"Earth", 3}, {"Mars", 4}, {"Jupiter", 5}, {"Saturn", 6}, {"Uranus", 7}, {"Neptune", 8}};
    std::mt19937 g(std::random_device{}());
    std::shuffle(v.begin(), v.end(), g);
    int n, marks = 0;
    std::cout << "How many planets shall I ask about? ";
    std::cin >> n;
    v.resize(n);
    int need = (n + 1) / 2;
    std::cout << "You need " << need << " to pass. Good luck!\n";
    for (auto& q : v) {
        int a;
        std::cout << q.first << " is planet number __\nAnswer: ";
        std::cin >> a;
        if (a != q.second) std::cout << "Not quite. It's " << q.second << ".\n";
        else { std::cout << "Exactly!\n"; ++marks; }
    }
    std::cout << "Your mark is " << marks << " / " << n << (marks >= need ? ", a pass.\n" : ", a fail.\n");
}
