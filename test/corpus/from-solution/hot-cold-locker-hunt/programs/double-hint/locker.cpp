#include <bits/stdc++.h>
using namespace std;
int main(){
    srand(time(NULL));
    int r=rand()%15+1;
    int t=0,x;
    cout<<"locker hunt game"<<endl;
    while(t<5){
        cout<<"enter the locker number"<<endl;
        cin>>x;
        if(x<1 && x>15){
            cout<<"invalid number"<<endl;
            continue;
        }
        t++;
        if(x==r){
            cout<<"you won the prize in "<<t<<" tries"<<endl;
            return 0;
        }
        int d=abs(x-r);
        if(d<=2)
            cout<<"hot"<<endl;
        if(d<=5)
            cout<<"warm"<<endl;
        else
            cout<<"cold"<<endl;
    }
    cout<<"you lost the prize was in "<<r<<endl;
}
