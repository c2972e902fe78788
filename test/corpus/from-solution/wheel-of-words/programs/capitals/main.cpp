#include <bits/stdc++.h>
using namespace std;
mt19937 rng(random_device{}());
template<class T>T pick(vector<T> v){return v[uniform_int_distribution<int>(0,v.size()-1)(rng)];}
int main(){
    string w=pick<string>({"BANANA","ROCKET","LETTER","GARDEN","TOMATO"});
    set<char> g; int won=0,open=0;
    cout<<"+----------------+\n| WHEEL OF WORDS |\n+----------------+\n";
    for(int t=0;t<6&&open<6;t++){
        for(char c:w)cout<<"["<<(g.count(c)?c:'?')<<"]";
        int s=pick<int>({100,200,500}); char c;
        cout<<"\nPrize per letter: $"<<s<<"\nYour letter >> "; cin>>c; c=toupper(c);
        int n=count(w.begin(),w.end(),c);
        if(g.count(c))cout<<"Oops, guessed before\n";
        else if(!n)cout<<"Not in this word\n";
        else{cout<<"It is there "<<n<<" times! You get $"<<n*s<<"\n";won+=n*s;open+=n;}
        g.insert(c);
    }
    if(open==6)cout<<"SOLVED!!!\n";
    cout<<"The word: "<<w<<"\nMoney won: $"<<won<<"\n";
}
