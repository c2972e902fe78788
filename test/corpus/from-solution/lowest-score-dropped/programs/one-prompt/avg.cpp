#include <iostream>
#include <vector>
#include <algorithm>
#include <cstdio>
using namespace std;
int main() {
  vector<int> v;
  cout<<"Enter 5 test scores, press enter after each one:"<<endl;
  while(v.size()<5) {
      int n; cin>>n;
      if(n>=0 and n<=100) v.push_back(n);
      else cout<<"invalid, enter that one again"<<endl;
  }
  sort(v.begin(),v.end());
  float a=(v[1]+v[2]+v[3]+v[4])/4.0f;
  printf("average:%.2f\n",a);
  cout<<"lowest:"<<v[0]<<endl;
  if(a>=90)cout<<"grade:A";
  if(a>=80&&a<90)cout<<"grade:B";
  if(a>=70&&a<80)cout<<"grade:C";
  if(a>=60&&a<70)cout<<"grade:D";
  if(a<60)cout<<"grade:F";
}
