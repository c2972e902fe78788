#include <iostream>
#include <random>
using namespace std;
int main(){
  random_device rd; default_random_engine e(rd()); bernoulli_distribution fair(0.5);
  int bank[2]={4,4},r=1;
  for(;;){
    char c; cout<<"[Round "<<r<<"] Your side? (H/T, Q quits) "; cin>>c; c=tolower(c);
    if(c=='q') break;
    if(c!='h'&&c!='t'){ cout<<"Only H, T or Q please.\n"; continue; }
    char f=fair(e)?'h':'t';
    int w=f==c?0:1; bank[w]++; bank[1-w]--; r++;
    cout<<(w?"Too bad, I win that one":"Nice, you win that one")<<" - it was "<<(f=='h'?"heads":"tails")<<".\n";
    cout<<"Pennies (you-me): "<<bank[0]<<"-"<<bank[1]<<"\n";
    if(bank[1-w]==0){ cout<<(w?"You are":"I am")<<" broke!\n"; break; }
  }
  cout<<"Result: "<<(bank[0]==bank[1]?"dead heat":bank[0]>bank[1]?"you finish ahead":"I finish ahead")<<"\nFlips: "<<r-1<<"\n";
}
