#include <bits/stdc++.h>
using namespace std;
int main(){
    srand(time(0));
    string s[]={"cherry","orange","plum","bell","melon","bar"};
    int m=50,in=0,out=0,b;
    char c='y';
    cout<<"cash 50\n";
    while(c=='y'){
        cout<<"bet: ";
        cin>>b;
        if(b<1||b>m){cout<<"bad bet\n";continue;}
        int x=rand()%6,y=rand()%6,z=rand()%6;
        int k=(x==y)+(y==z)+(x==z);
        int w=k==3?10*b:k*2*b;
        m+=w-b;in+=b;out+=w;
        cout<<s[x]<<","<<s[y]<<","<<s[z]<<"\nwon "<<w<<" cash "<<m<<"\n";
        if(!m){cout<<"no money left\n";break;}
        cout<<"again? ";
        cin>>c;
    }
    cout<<"total bet "<<in<<" total won "<<out<<"\n";
}
