#include <iostream>
#include <map>
#include <vector>
#include <cstdlib>
#include <ctime>
using namespace std;
string spinOnce(){
  if(rand()%2==0) return "red"; //half the wheel
  if(rand()%4==0) return "green";
  return "blue";
}
int main(){
  srand(time(NULL));
  int n;
  cout<<"number of spins? ";
  cin>>n;
  while(n>40||n<1){ cout<<"must be between 1 and 40"<<endl<<"number of spins? "; cin>>n; }
  map<string,int> m={{"red",0},{"blue",0},{"green",0}};
  vector<string> v;
  for(int i=0;i<n;i++){ v.push_back(spinOnce()); m[v[i]]++; cout<<v[i]<<" "; }
  cout<<endl;
  int best=1,cur=1;
  for(int i=1;i<n;i++){
    if(v[i]==v[i-1]) cur++; else cur=1;
    best=max(best,cur);
  }
  cout.setf(ios::fixed); cout.precision(1);
  for(auto p:m) cout<<p.first<<" count = "<<p.second<<", percentage = "<<p.second/(double)n*100<<endl;
  cout<<"longest run = "<<best<<endl;
}
