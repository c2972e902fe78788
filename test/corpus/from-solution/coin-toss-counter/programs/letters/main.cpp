#include <iostream>
#include <random>
int main() {
    std::random_device rd;
    std::mt19937 gen(rd());
    std::uniform_int_distribution<int> coin(0, 1);
    int all[2] = {0, 0};
    std::cout << "Coin simulator (H = heads, T = tails)\n";
    while (true) {
        int c;
        std::cout << "[1] once [2] several [3] totals [4] quit > ";
        std::cin >> c;
        if (c == 1) {
            int s = coin(gen);
            all[s]++;
            std::cout << "HT"[s] << "\n";
        } else if (c == 2) {
            int n, part[2] = {0, 0};
            std::cout << "Tosses > ";
            std::cin >> n;
            if (n < 1) { std::cout << "Too few.\n"; continue; }
            for (int i = 0; i < n; i++) {
                int s = coin(gen);
                all[s]++;
                part[s]++;
                std::cout << "HT"[s] << " ";
            }
            std::cout << "\nHeads: " << part[0] << " Tails: " << part[1] << "\n";
        } else if (c == 3 || c == 4) {
            std::cout << "Overall - Tosses: " << all[0] + all[1] << " Heads: " << all[0] << " Tails: " << all[1] << "\n";
            if (c == 4) return 0;
        } else {
            std::cout << "Unknown choice.\n";
        }
    }
}
