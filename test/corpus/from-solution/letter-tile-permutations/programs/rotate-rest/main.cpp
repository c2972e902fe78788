#include <iostream>
#include <vector>
#include <algorithm>
using namespace std;
vector<string> seen;
void permute(string str, string out){
    if(str.size()==0){
        if(count(seen.begin(),seen.end(),out)==0){ seen.push_back(out); cout<<out<<endl; }
        return;
    }
    for(int i=0;i<str.size();i++){
        permute(str.substr(1), out+str[0]);
        rotate(str.begin(),str.begin()+1,str.end());
    }
}
int main(){
    string s;
    cout<<"Input a word: ";
    cin>>s;
    if(s.length()>4) cout<<"That is too long for me."<<endl;
    else { permute(s,""); cout<<"\""<<s<<"\" has "<<seen.size()<<" arrangement(s)"<<endl; }
}
