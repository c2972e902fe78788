#include <iostream>
using namespace std;
const int FLEET=6;
int menu(){ int c; cout<<"(1) Rent  (2) Return  (3) Status  (4) Quit"<<endl<<"Your choice -> "; cin>>c; return c; }
int main(){
  int out=0,total=0,n;
  cout<<"Riverside Rentals\nRates: $5 first hour, $3 per extra hour, $20 max\n\n";
  for(int c=menu();c!=4;c=menu()){
    if(c==1){
      cout<<"-- RENT --\nBikes needed -> "; cin>>n;
      if(n>=1&&n<=FLEET-out){ out+=n; cout<<"Done. "<<FLEET-out<<" left after renting "<<n<<".\n"; }
      else cout<<(n<1?"Number is too small.\n":"Cannot rent that many.\n");
    } else if(c==2){
      cout<<"-- RETURN --\n";
      if(!out) cout<<"There is nothing to bring back.\n";
      else { cout<<"Hours -> "; cin>>n; int f=n>6?20:n*3+2; total+=f; out--; cout<<"Fee is $"<<f<<". Thank you!\n"; }
    } else if(c==3) cout<<"-- STATUS --\n"<<FLEET-out<<" parked / "<<out<<" rented / $"<<total<<" earned\n";
    else cout<<"Not an option.\n";
    cout<<endl;
  }
  cout<<"Shutting down. Till holds $"<<total<<".\n";
}
