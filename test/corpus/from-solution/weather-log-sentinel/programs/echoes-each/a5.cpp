#include <bits/stdc++.h>
using namespace std;
int main() {
    int x, cnt=0, s=0, mx=INT_MIN, mn=INT_MAX;
    for(;;){
        cout<<"temperature> ";
        cin>>x;
        if(x==-999) break;
        cout<<"ok, saved "<<x<<"\n";
        cnt++; s+=x;
        mx=max(mx,x); mn=min(mn,x);
    }
    if(cnt==0){ cout<<"Nothing was entered\n"; return 0; }
    cout<<"Count: "<<cnt<<", Average: "<<fixed<<setprecision(2)<<s*1.0/cnt<<", Max: "<<mx<<", Min: "<<mn<<"\n";
}
