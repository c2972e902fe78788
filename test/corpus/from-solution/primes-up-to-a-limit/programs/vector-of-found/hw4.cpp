#include <iostream>
#include <vector>
using namespace std;
int main(){
  vector<int> v;
  int N;
  cout<<"N = ";
  cin>>N;
  if(N<2){cout<<"No primes!"<<endl; return 0;}
  cout<<"calculating..."<<endl;
  for(int i=2;i<=N;i++){
    bool ok=1;
    for(int j=0;j<(int)v.size();j++) if(i%v[j]==0) ok=0;
    if(ok) v.push_back(i);
  }
  cout<<"Prime count: "<<v.size()<<endl;
  int sum=0;
  for(int j=0;j<(int)v.size();j++){
    cout<<v[j]<<" ";
    sum+=v[j];
  }
  cout<<endl<<"Prime sum: "<<sum<<endl;
}
