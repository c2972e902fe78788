#include <iomanip>
#include <iostream>
#include <string>
using namespace std;

int askRange(const string &prompt, int low, int high) {
    while (true) {
        int n;
        cout << prompt;
        if (!(cin >> n)) exit(1);
        if (n >= low && n <= high) return n;
        cout << "That is out of range.\n";
    }
}

bool askYes(const string &prompt) {
    char c = 'n';
    cout << prompt;
    cin >> c;
    return c == 'y' || c == 'Y';
}

int main() {
    const double PRICE[] = {8.00, 10.50, 13.25};
    double subtotal = 0;
    int count = 0;
    cout << fixed << setprecision(2);
    cout << "Welcome to Campus Pizza!\n1) Small $8.00\n2) Medium $10.50\n3) Large $13.25\n";
    do {
        int size = askRange("Choose a size (1-3): ", 1, 3);
        int toppings = askRange("How many toppings (0-5)? ", 0, 5);
        double price = PRICE[size - 1] + 1.25 * toppings;
        cout << "This pizza costs $" << price << "\n";
        subtotal += price;
        count++;
    } while (askYes("Another pizza (y/n)? "));
    bool delivery = askYes("Is this for delivery (y/n)? ");
    double fee = delivery && subtotal < 30 ? 3 : 0, tax = subtotal * 0.08;
    cout << "--- RECEIPT ---\nPizzas: " << count << "\nSubtotal: $" << subtotal << "\nTax: $" << tax << "\n";
    if (fee > 0) cout << "Delivery: $" << fee << "\n";
    cout << "Total: $" << subtotal + tax + fee << "\nThank you!\n";
}
