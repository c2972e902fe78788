#include <iostream>
using namespace std;
int main(){
    int n[8];
    cout<<"enter the numbers ";
    for(int i=0;i<8;i++) cin>>n[i];
    int small=n[0], spot=0;
    for(int i=1;i<8;i++){
        if(n[i]<small)
            spot=i;
    }
    cout<<spot+1<<endl;
}
