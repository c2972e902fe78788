#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;
int main() {
    srand(time(NULL));
    char c = 'A' + rand() % 26;
    cout << "New plate: ";
    for (int i = 0; i < 3; i++)
        cout << c;
    cout << "-";
    for (int i = 0; i < 4; i++)
        cout << rand() % 10;
    cout << endl;
    return 0;
}
