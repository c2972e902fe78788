#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;
int main()
{
  srand(time(0));
  int num = rand()%12+1;
  int suit = rand()%4;
  cout<<"you got the ";
  if(num==11) cout<<"Jack";
  else if(num==12) cout<<"Queen";
  else if(num==13) cout<<"King";
  else cout<<num;
  if(suit==0) cout<<" of Clubs, its black"<<endl;
  if(suit==1) cout<<" of Diamonds, its black"<<endl;
  if(suit==2) cout<<" of Hearts, its red"<<endl;
  if(suit==3) cout<<" of Spades, its black"<<endl;
}
