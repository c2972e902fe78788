#include <iostream>
#include <iomanip>
using namespace std;
int main(){
    double w,h; int n=0; char c;
    do{
        do{ cout<<"Weight in kg: "; cin>>w; if(w<=0) cout<<"Must be positive.\n"; }while(w<=0);
        do{ cout<<"Height in m: "; cin>>h; if(h<=0) cout<<"Must be positive.\n"; }while(h<=0);
        double b=w/(h*h);
        cout<<"BMI: "<<fixed<<setprecision(1)<<b<<"\nCategory: ";
        if(b>=30) cout<<"obese"; else if(b>=25) cout<<"overweight"; else if(b>=18.5) cout<<"normal"; else cout<<"underweight";
        n++;
        cout<<"\nAnother person (y/n)? "; cin>>c;
    }while(c=='y');
    cout<<"People checked: "<<n<<endl;
}
