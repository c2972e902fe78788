#include <iostream>
#include <map>
using namespace std;
int main(){
    string s,w;
    map<string,int> m;
    int spaces=0;
    cout<<"Enter a line: ";
    getline(cin,s);
    for(int i=0;i<s.length();i++){
        if(s[i]==' '){
            spaces++;
            if(w!="") m[w]++;
            w="";
        }
        else w+=tolower(s[i]);
    }
    cout<<"Number of words: "<<spaces+1<<endl;
    for(auto it=m.begin();it!=m.end();it++) cout<<it->first<<" "<<it->second<<endl;
}
