#include <iostream>
using namespace std;
int main()
{
    int x, count=0;
    cout << "Enter the first number: ";
    cin >> x;
    while (x > 1) {
        cout << x << " ";
        if (x % 2 == 1)
            x = 3*x + 1;
        else {
            x = x/2;
            count++;
        }
    }
    cout << endl << "Steps: " << count << endl;
}
