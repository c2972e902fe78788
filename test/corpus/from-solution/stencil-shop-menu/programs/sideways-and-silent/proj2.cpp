#include <iostream>
using namespace std;

int main() {
    int choice, size, width, height;
    do {
        cout << "MENU" << endl;
        cout << "1. Draw square" << endl;
        cout << "2. Draw hollow rectangle" << endl;
        cout << "3. Draw triangle" << endl;
        cout << "4. Quit" << endl;
        cout << "Enter choice: ";
        cin >> choice;

        if (choice == 1) {
            cout << "Enter size: ";
            cin >> size;
            for (int i = 0; i < size; i++) {
                for (int j = 0; j < size; j++) cout << "*";
                cout << endl;
            }
        } else if (choice == 2) {
            cout << "Enter width: ";
            cin >> width;
            cout << "Enter height: ";
            cin >> height;
            for (int i = 0; i < width; i++) {
                for (int j = 0; j < height; j++) {
                    if (i == 0 || i == width - 1 || j == 0 || j == height - 1) cout << "*";
                    else cout << " ";
                }
                cout << endl;
            }
        } else if (choice == 3) {
            cout << "Enter size: ";
            cin >> size;
            for (int i = 0; i < size; i++) {
                for (int j = 0; j < i; j++) cout << "*";
                cout << endl;
            }
        }
        cout << endl;
    } while (choice != 4);
    return 0;
}
