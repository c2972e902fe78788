#include <iostream>
using namespace std;
int main(){
  int m[5][5],r,sum=0,mx=-100;
  cout<<"Enter rows: ";
  cin>>r;
  for(int i=0;i<r;i++){ cout<<"Enter elements: "; cin>>m[i][0]>>m[i][1]>>m[i][2]; }
  cout<<"Transpose:\n";
  for(int i=0;i<3;i++){ for(int j=0;j<r;j++) cout<<" "<<m[j][i]; cout<<endl; }
  for(int i=0;i<r;i++){
    for(int j=0;j<3;j++){ sum+=m[i][j]; if(m[i][j]>mx) mx=m[i][j]; }
    cout<<"Row "<<i+1<<" total: "<<sum<<endl;
  }
  cout<<"Max: "<<mx<<endl;
}
