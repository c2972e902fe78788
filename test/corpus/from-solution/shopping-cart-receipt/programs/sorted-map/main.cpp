#include <iostream>
#include <map>
#include <cmath>
using namespace std;
int main(){
  map<string,pair<double,int>> m;
  int o; double sum=0;
  do{
    cout<<"[1]add [2]remove [3]list [4]finish >> ";
    cin>>o;
    string s;
    if(o==1){
      int q;
      cout<<"item>> "; cin>>s;
      cout<<"cost>> "; cin>>m[s].first;
      cout<<"count>> "; cin>>q;
      m[s].second+=q;
      cout<<s<<" added"<<endl;
    }
    else if(o==2){
      cout<<"item>> "; cin>>s;
      if(m.erase(s)) cout<<s<<" removed"<<endl;
      else cout<<"no "<<s<<" in cart"<<endl;
    }
    else if(o==3||o==4){
      sum=0;
      if(m.empty()) cout<<"(empty)"<<endl;
      for(auto e:m){
        double t=e.second.first*e.second.second;
        cout<<e.first<<"  x"<<e.second.second<<"  @"<<e.second.first<<"  -> "<<t<<endl;
        sum+=t;
      }
    }
    else cout<<"bad option"<<endl;
  }while(o!=4);
  double tax=round(sum*8)/100;
  cout<<"subtotal "<<sum<<"  tax "<<tax<<"  total "<<sum+tax<<endl;
}
