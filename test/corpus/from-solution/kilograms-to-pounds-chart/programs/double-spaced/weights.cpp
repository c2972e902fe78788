#include <iostream>
#include <iomanip>
using namespace std;
int main()
{
    double lbs = 0;
    cout<<setw(8)<<"Metric (kg)"<<setw(16)<<"Imperial (lbs)"<<"\n\n";
    cout.setf(ios::fixed);
    cout.precision(2);
    for(int n=5;n<=60;n=n+5){
        lbs = n*2.2046;
        cout<<setw(6)<<n<<"kg"<<setw(14)<<lbs<<"lbs\n\n";
    }
    cout<<"done!";
    //system("pause");
}
