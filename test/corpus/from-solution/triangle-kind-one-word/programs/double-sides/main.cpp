#include <iostream>
#include <string>
using namespace std;

int main()
{
    double side1, side2, side3;
    string type;
    cout << "Please enter all three sides: ";
    cin >> side1 >> side2 >> side3;
    bool ok = side1 < side2 + side3 && side2 < side1 + side3 && side3 < side1 + side2;
    if (!ok)
        type = "impossible";
    else if (side1 == side2 && side2 == side3)
        type = "equilateral";
    else if (side1 == side2 || side1 == side3 || side2 == side3)
        type = "isosceles";
    else
        type = "scalene";
    cout << "\nTriangle type - " << type << "\n";
    return 0;
}
