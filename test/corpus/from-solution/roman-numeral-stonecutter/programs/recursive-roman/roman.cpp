#include <bits/stdc++.h>
using namespace std;
vector<pair<int,string>> p = {{1000,"M"},{900,"CM"},{500,"D"},{400,"CD"},{100,"C"},{90,"XC"},{50,"L"},{40,"XL"},{10,"X"},{9,"IX"},{5,"V"},{4,"IV"},{1,"I"}};

string rom(int n)
{
    for (auto e : p)
        if (n >= e.first) return e.second + rom(n - e.first);
    return "";
}

int main()
{
    int n;
    cout << "Decimal number please (zero ends):\n";
    while (cin >> n && n != 0)
    {
        if (n > 3999 || n < 0) {
            cout << "That can not be converted\n\n";
        }
        else {
            cout << "The result is\n    " << rom(n) << "\n\n";
        }
        cout << "Decimal number please (zero ends):\n";
    }
    cout << "Program finished.\n";
}
