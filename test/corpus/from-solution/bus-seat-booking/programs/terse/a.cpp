#include <bits/stdc++.h>
using namespace std;
int main(){
    set<int> f={1,2,3,4,5,6};
    int c,s;
    while(1){
        cout<<"1 book, 2 cancel, 3 free, 4 sales, 5 quit: ";
        cin>>c;
        if(c==5) break;
        if(c==1||c==2){
            cout<<"seat: ";
            cin>>s;
            if(s<1||s>6) cout<<"bad seat\n";
            else if(c==1) cout<<(f.erase(s)?"booked\n":"taken\n");
            else cout<<(f.insert(s).second?"cancelled\n":"not booked\n");
        }
        else if(c==3){
            if(f.empty()) cout<<"full";
            for(int x:f) cout<<x<<" ";
            cout<<endl;
        }
        else if(c==4) cout<<6-f.size()<<" booked, $"<<fixed<<setprecision(2)<<(6-f.size())*12.5<<endl;
        else cout<<"bad choice\n";
    }
}
