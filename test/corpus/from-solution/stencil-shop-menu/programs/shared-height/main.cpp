#include<bits/stdc++.h>
using namespace std;
int main(){
    int op;
    for(;;){
        cout<<"=========================\n";
        cout<<"Press 1 for solid square\nPress 2 for hollow rectangle\nPress 3 for right triangle\nPress 4 to stop\n";
        cout<<"=========================\n";
        cin>>op;
        if(op==4){ cout<<"Program ended"; break; }
        if(op!=1&&op!=2&&op!=3){ cout<<"*** INVALID ***\n"; continue; }
        int w,h;
        if(op==2){ cout<<"width = "; cin>>w; }
        cout<<"height = "; cin>>h;
        if(op!=2) w=h;
        cout<<endl;
        for(int i=1;i<=h;i++){
            for(int j=1;j<=w;j++){
                if(op==1) cout<<"*";
                else if(op==2 && (i==1||j==1||i==h||j==w)) cout<<"*";
                else if(op==3 && j<=i) cout<<"*";
                else cout<<" ";
            }
            cout<<endl;
        }
        cout<<endl;
    }
}
