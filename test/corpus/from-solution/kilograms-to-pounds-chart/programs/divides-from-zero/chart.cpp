#include <iostream>
using namespace std;
int main(){
    cout << "Weight Chart\nKilograms   Pounds\n";
    for(int i=0;i<=60;i+=5)
        cout << i << "           " << i/2.2046 << endl;
    return 0;
}
