#include <iostream>
#include <vector>
#include <string>
#include <random>
using namespace std;

string mark(char c, int pos, string s){
    string l(1,c);
    if(s[pos]==c) return "["+l+"]";
    for(char k : s) if(k==c) return "("+l+")";
    return "_"+l+"_";
}
int main(){
    vector<string> bank={"crane","plant","shore","brick","mound","least"};
    random_device rd;
    default_random_engine e(rd());
    string s=bank[uniform_int_distribution<int>(0,5)(e)];
    cout<<"Key:  [a] right place,  (a) other place,  _a_ not there\n\n";
    string g;
    int n=0;
    do{
        cout<<"Guess "<<n+1<<"/4 >> ";
        cin>>g;
        if(g.length()==5){
            n++;
            cout<<"\t\t";
            for(int i=0;i<5;i++) cout<<mark(g[i],i,s)<<" ";
            cout<<endl;
        }
        else cout<<"Needs to be five letters, go again"<<endl;
    }while(g!=s && n<4);
    cout<<"Secret word: "<<s<<endl;
    if(g==s) cout<<"Solved in "<<n<<", nice one"<<endl;
    else cout<<"Not solved, you lost"<<endl;
}
