#include <iostream>
#include <string>
using namespace std;

string classify(int a, int b, int c) {
    if (a + b <= c) return "not a triangle";
    if (a + c <= b) return "not a triangle";
    if (b + c <= a) return "not a triangle";
    if (a == b) return b == c ? "equilateral" : "isosceles";
    return (a == c || b == c) ? "isosceles" : "scalene";
}

int main() {
    int a, b, c;
    cout << "   *\n  ***\n *****\nGeometry Helper v1.0\n\n";
    cout << "Side a = ";
    cin >> a;
    cout << "Side b = ";
    cin >> b;
    cout << "Side c = ";
    cin >> c;
    cout << "\nResult:\n  >> " << classify(a, b, c) << " <<\n";
}
