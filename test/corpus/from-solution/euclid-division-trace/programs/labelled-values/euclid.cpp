#include <iostream>
using namespace std;

int main(){
    int a,b,q,r,n=0;
    cout<<"GCD Calculator"<<endl;
    cout<<"num1: ";
    cin>>a;
    while(a<1){cout<<"invalid"<<endl<<"num1: ";cin>>a;}
    cout<<"num2: ";
    cin>>b;
    while(b<1){cout<<"invalid"<<endl<<"num2: ";cin>>b;}
    if(a<b){
        cout<<"swapping..."<<endl;
        swap(a,b);
    }
    do{
        q=a/b;
        r=a-q*b;
        cout<<"a="<<a<<", b="<<b<<", q="<<q<<", r="<<r<<endl;
        a=b; b=r;
        n++;
    }while(r!=0);
    if(a==1) cout<<"These are coprime numbers"<<endl;
    cout<<"gcd="<<a<<endl;
    cout<<"divisions="<<n<<endl;
    return 0;
}
