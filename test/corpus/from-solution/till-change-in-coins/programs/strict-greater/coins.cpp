#include <iostream>
#include <string>
using namespace std;

int main()
{
    int worth[] = {100, 25, 10, 5};
    string name[] = {"dollar", "quarter", "dime", "nickel"};
    int amt;
    cout << "Amount: ";
    cin >> amt;
    if (amt < 0) cout << "Invalid, no negatives" << endl;
    else if (amt == 0) cout << "No change!" << endl;
    else {
        for (int i = 0; i < 4; i++) {
            int num = 0;
            while (amt > worth[i]) {
                amt -= worth[i];
                num++;
            }
            if (num != 0) cout << num << " " << name[i] << (num > 1 ? "s" : "") << endl;
        }
        if (amt == 1) cout << "1 penny" << endl;
        if (amt > 1) cout << amt << " pennies" << endl;
    }
}
