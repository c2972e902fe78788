#include <iostream>
#include <iomanip>
#include <random>
#include <ctime>
using namespace std;
default_random_engine eng(time(0));
int toss(){ uniform_int_distribution<int> u(1,6); return u(eng); }
int main(){
  cout<<"#####################\n#   ROLL THE BONES  #\n#####################\n";
  int n, same=0, seven=0, total=0;
  cout<<"Number of rolls: "; cin>>n;
  while(!(n>=1 && n<=20)){ cout<<"ERROR: between 1 and 20 only\nNumber of rolls: "; cin>>n; }
  for(int i=0;i<n;i++){
    int a=toss(); int b=toss();
    cout<<"["<<a<<"]["<<b<<"] -> "<<setw(2)<<a+b;
    if(a==b){ same++; cout<<"  DOUBLE"; }
    else if(a+b==7) seven++;
    total+=a+b;
    cout<<endl;
  }
  cout<<"\nRESULTS\nRolls......."<<n<<"\nDoubles....."<<same<<"\nSevens......"<<seven<<endl;
  cout<<"Average....."<<fixed<<setprecision(2)<<total/(double)n<<endl;
}
