#include <iostream>
#include <string>
using namespace std;

int ask(const string &prompt) {
    int value = 0;
    cout << prompt;
    cin >> value;
    return value;
}

void drawBox(int width, int height, char fill) {
    for (int row = 1; row <= height; row++) {
        for (int col = 1; col <= width; col++) {
            bool border = row == 1 || row == height || col == 1 || col == width;
            cout << (border ? '*' : fill);
        }
        cout << '\n';
    }
}

void drawTriangle(int height) {
    for (int row = 1; row <= height; row++) {
        for (int col = 1; col <= row; col++)
            cout << '*';
        cout << '\n';
    }
}

int main() {
    cout << "Welcome to the Stencil Shop\n";
    while (true) {
        cout << "\n1) Solid square\n2) Hollow rectangle\n3) Right triangle\n4) Quit\n";
        int choice = ask("Your choice: ");
        if (!cin)
            return 1;
        if (choice == 1) {
            int side = ask("Square side: ");
            drawBox(side, side, '*');
        } else if (choice == 2) {
            int width = ask("Rectangle width: ");
            int height = ask("Rectangle height: ");
            drawBox(width, height, ' ');
        } else if (choice == 3) {
            drawTriangle(ask("Triangle height: "));
        } else if (choice == 4) {
            cout << "Goodbye.\n";
            return 0;
        } else {
            cout << "That is not on the menu.\n";
        }
    }
}
