#include <iostream>
#include <random>
using namespace std;
mt19937 gen(random_device{}());
int roll(int n) { return uniform_int_distribution<int>(1, n)(gen); }
struct Village {
    int people = 20, grain = 600;
    void status() { cout << "Population: " << people << "\nGrain: " << grain << endl; }
    int use(string why) {
        int n;
        do {
            cout << "Grain for " << why << " (0-" << grain << "): "; cin >> n;
            if (n > grain) cout << "Too much!\n";
        } while (n > grain);
        grain -= n;
        return n;
    }
};
int main() {
    Village v;
    for (int y = 1; y <= 4; y++) {
        int yield = roll(5), rats = roll(4), comers = roll(3);
        cout << "===== YEAR " << y << " =====\n";
        v.status();
        int alive = v.use("food") / 10;
        int crop = v.use("planting") * yield;
        v.grain += crop;
        cout << "Yield: " << yield << "\nHarvest: " << crop << endl;
        if (rats == 4) { int e = v.grain / 10; v.grain -= e; cout << "Eaten by rats: " << e << endl; }
        if (alive >= v.people) { v.people += comers; cout << "Immigrants: " << comers << endl; }
        else { cout << "Starved: " << v.people - alive << endl; v.people = alive; }
        if (v.people == 0) { cout << "All of your people are dead.\n"; break; }
    }
    cout << "===== GAME OVER =====\n";
    v.status();
}
