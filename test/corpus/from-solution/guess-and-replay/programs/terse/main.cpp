#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;
int main(){
  srand(time(0));
  int games=0,best=1000000;
  char c;
  do{
    int n=rand()%100+1,g,t=0;
    while(true){
      cout<<"guess: ";
      cin>>g;
      t++;
      if(g==n) break;
      if(g>n) cout<<"too high";
      else cout<<"too low";
      if(abs(g-n)<6) cout<<" (close)";
      cout<<endl;
    }
    cout<<"right, "<<t<<" guesses"<<endl;
    games++;
    if(t<best) best=t;
    cout<<"again? ";
    cin>>c;
  }while(c=='y');
  cout<<"games "<<games<<" best "<<best<<endl;
}
