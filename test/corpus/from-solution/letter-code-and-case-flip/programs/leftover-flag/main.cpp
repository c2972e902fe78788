#include <iostream>
using namespace std;

int main()
{
    char let;
    cout << "Enter your letter:" << endl;
    cin >> let;
    bool up = (let <= 'Z');
    cout << "up=" << up << endl;
    cout << "You entered " << let << ", ascii " << (int)let << endl;
    if (up == true) { let += 32; }
    else { let -= 32; }
    cout << "Converted to " << let << ", ascii " << (int)let << endl;
    return 0;
}
