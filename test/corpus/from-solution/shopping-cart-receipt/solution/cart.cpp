#include <iomanip>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

const double TAX_RATE = 0.08;

struct Item {
    string name;
    double price;
    int quantity;
};

int findItem(const vector<Item>& cart, const string& name) {
    for (size_t i = 0; i < cart.size(); i++)
        if (cart[i].name == name) return i;
    return -1;
}

// Prints the items and returns their subtotal.
double show(const vector<Item>& cart) {
    if (cart.empty()) cout << "The cart is empty.\n";
    double subtotal = 0;
    for (const Item& item : cart) {
        double line = item.price * item.quantity;
        cout << item.name << " " << item.quantity << " x $" << item.price << " = $" << line << "\n";
        subtotal += line;
    }
    return subtotal;
}

int main() {
    vector<Item> cart;
    cout << fixed << setprecision(2);
    while (true) {
        int choice;
        cout << "1) Add  2) Remove  3) View  4) Check out\nYour choice: ";
        if (!(cin >> choice) || choice == 4) break;
        if (choice == 1) {
            Item item;
            cout << "Item name: ";
            cin >> item.name;
            cout << "Unit price: ";
            cin >> item.price;
            cout << "Quantity: ";
            cin >> item.quantity;
            int at = findItem(cart, item.name);
            if (at < 0) {
                cart.push_back(item);
            } else {
                cart[at].price = item.price;
                cart[at].quantity += item.quantity;
            }
            cout << "Added " << item.name << ".\n";
        } else if (choice == 2) {
            string name;
            cout << "Item to remove: ";
            cin >> name;
            int at = findItem(cart, name);
            if (at < 0) {
                cout << name << " is not in the cart.\n";
            } else {
                cart.erase(cart.begin() + at);
                cout << "Removed " << name << ".\n";
            }
        } else if (choice == 3) {
            show(cart);
        } else {
            cout << "That is not a valid choice.\n";
        }
        cout << "\n";
    }
    cout << "RECEIPT\n";
    double subtotal = show(cart);
    double tax = subtotal * TAX_RATE;
    cout << "Subtotal: $" << subtotal << "\nTax: $" << tax << "\nTotal: $" << subtotal + tax << "\n";
    cout << "Thank you for shopping!\n";
}
