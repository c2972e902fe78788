#include <iostream>
using namespace std;
int main(){
    int x;
    int words=0;
    cout<<"enter your number ";
    cin>>x;
    if(x<1){
        cout<<"error, number too small"<<endl;
        cout<<"enter your number ";
        cin>>x;
    }
    for(int i=0;i<=x;i++){
        if(i%15==0){cout<<"FizzBuzz"<<endl;words++;}
        else if(i%5==0){cout<<"Fizz"<<endl;words++;}
        else if(i%3==0){cout<<"Buzz"<<endl;words++;}
        else{cout<<i<<endl;}
    }
    cout<<"replaced "<<words<<endl;
    return 0;
}
