#include <iostream>
using namespace std;
int main(){
    int n;
    cout << "Enter an integer: ";
    cin >> n;
    cout << "Is it divisible by 5 and 6? ";
    if (n%5==0 && n%6==0) cout << "true\n"; else cout << "false\n";
    cout << "Is it divisible by 5 or 6? ";
    if (n%5==0 || n/6==0) cout << "true\n"; else cout << "false\n";
    cout << "Is it divisible by 5 or 6 but not both? ";
    if (n%5==0 && n%6!=0) cout << "true\n"; else cout << "false\n";
}
