#include <algorithm>
#include <iostream>
#include <random>
using namespace std;

int randomInt(int low, int high) {
    static mt19937 engine(random_device{}());
    return uniform_int_distribution<int>(low, high)(engine);
}

int main() {
    int health = 10, planks = 2;
    for (int day = 1; day <= 5; day++) {
        cout << "Day " << day << ": health " << health << ", planks " << planks << "\n";
        cout << "1) Search  2) Rest  3) Give up\n";
        int choice;
        while (true) {
            cout << "Your choice: ";
            cin >> choice;
            if (choice >= 1 && choice <= 3) break;
            cout << "That is not a choice.\n";
        }
        if (choice == 3) {
            cout << "You give up.\n";
            return 0;
        }
        if (choice == 1) {
            int found = randomInt(1, 3);
            planks += found;
            cout << "You find " << found << " planks.\n";
        } else {
            health = min(10, health + 3);
            cout << "You rest.\n";
        }
        int zombies = randomInt(1, 6);
        cout << zombies << " zombies attack.\n";
        int stopped = min(zombies, planks);
        planks -= stopped;
        int damage = 2 * (zombies - stopped);
        health -= damage;
        if (damage == 0) cout << "The barricade holds.\n";
        else cout << "You lose " << damage << " health.\n";
        if (health <= 0) {
            cout << "You died on night " << day << ".\n";
            return 0;
        }
    }
    cout << "You are rescued with " << health << " health.\n";
}
