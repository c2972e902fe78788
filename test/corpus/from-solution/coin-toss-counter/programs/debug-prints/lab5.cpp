#include<iostream>
#include<cstdlib>
#include<ctime>
using namespace std;
int H,T;
void toss(){
  int r=rand()%2;
  cout<<"r = "<<r<<endl; //testing
  if(r==0){cout<<"  its heads"<<endl;H++;}
     else {cout<<"  its tails"<<endl;T++;}
}
int main(){
srand(time(0));
int c;
do{
  cout<<"one toss(1) , many tosses(2) , totals(3) , quit(4)"<<endl;
  cin>>c;
  cout<<"choice is "<<c<<endl;
  if(c==1)toss();
  if(c==2){
     int n,oldH=H,oldT=T;
     cout<<"times ?"<<endl;
     cin>>n;
     if(n<1)cout<<"error cant toss that many"<<endl;
     else{
     while(n>0){toss();n--;}
     cout<<"heads="<<H-oldH<<"   tails="<<T-oldT<<endl;}
  }
  if(c==3||c==4)cout<<"so far heads="<<H<<"   tails="<<T<<"   tosses="<<H+T<<endl;
  if(c<1||c>4)cout<<"error wrong choice"<<endl;
}while(c!=4);
}
