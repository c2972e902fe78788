#include <iostream>
#include <algorithm>
using namespace std;
string arr[101]={"socks","map","camera"};
int n=3;
void display(){ cout<<"["; for(int i=0;i<n;i++) cout<<arr[i]<<(i==n-1?"":", "); cout<<"]\n"; }
int main(){
  string op,name;
  display();
  while(true){
    cout<<"Option: ";
    if(!(cin>>op)||op=="done") break;
    if(op=="add"){ cout<<"Item name: "; cin>>arr[n++]; display(); }
    else if(op=="sort"){ sort(arr,arr+n); display(); }
    else if(op=="remove"){
      cout<<"Item name: "; cin>>name;
      int i=0;
      while(i<n && arr[i]!=name) i++;
      if(i<n){ arr[i]=arr[n-1]; n--; }
      else cout<<"No such item\n";
      display();
    }
    else cout<<"No such option\n";
  }
  cout<<"Count: "<<n<<endl;
}
