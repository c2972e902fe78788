#include <bits/stdc++.h>
using namespace std;
int main(){
    srand(time(NULL));
    vector<int> all;
    string s;
    cout<<"\t\tHI-LO GAME"<<endl;
    do{
        int r=rand()%30; r++;
        vector<int> v;
        while(v.empty()||v.back()!=r){
            int a;
            cout<<"guess the no. between 1 and 30 >> ";
            cin>>a;
            v.push_back(a);
            if(a>r) cout<<"Wrong, too high"<<endl;
            else if(a<r) cout<<"Wrong, too low"<<endl;
        }
        all.push_back(v.size());
        cout<<"correct!! no. of guesses: "<<v.size()<<endl;
        cout<<"best score: "<<*min_element(all.begin(),all.end())<<endl;
        cout<<"play again(y/n) >> ";
        cin>>s;
    }while(s=="y");
    cout<<"your scores:";
    for(int x:all) cout<<" "<<x;
    cout<<"\ngames played: "<<all.size()<<endl;
    cout<<"best score: "<<*min_element(all.begin(),all.end())<<endl;
}
