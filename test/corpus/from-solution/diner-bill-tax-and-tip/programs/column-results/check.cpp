#include <iostream>
#include <iomanip>
using namespace std;
const double TAX=0.07;
int main()
{
double meal; int tipP;
cout<<"Meal $: "; cin>>meal;
cout<<"Tip %: "; cin>>tipP;
double a=meal*TAX;
double b=meal*tipP/100.0;
cout<<"\nTax\tTip\tTotal\n";
cout<<fixed<<setprecision(2)<<a<<"\t"<<b<<"\t"<<meal+a+b<<endl;
return 0;
}
