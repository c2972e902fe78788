#include <iostream>
#include <vector>
#include <algorithm>
using namespace std;
void printList(vector<string> v){
    cout<<"[";
    for(int i=0;i<v.size();i++){ if(i>0) cout<<", "; cout<<v[i]; }
    cout<<"]"<<endl;
}
int main(){
    vector<string> v={"socks","map","camera"};
    string c,x;
    printList(v);
    cout<<"Enter command: ";
    while(cin>>c && c!="done"){
        if(c=="add"){ cout<<"Enter item: "; cin>>x; v.push_back(x); printList(v); }
        else if(c=="remove"){
            cout<<"Enter item: "; cin>>x;
            auto it=find(v.begin(),v.end(),x);
            if(it!=v.end()) v.erase(it); else cout<<"Sorry, "<<x<<" isn't there"<<endl;
            printList(v);
        }
        else if(c=="sort"){ sort(v.begin(),v.end()); printList(v); }
        else cout<<c<<" is not a command"<<endl;
        cout<<"Enter command: ";
    }
    cout<<"You have "<<v.size()<<" items. Bye!"<<endl;
}
