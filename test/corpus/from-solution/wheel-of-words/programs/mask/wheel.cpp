#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;
int main(){
  srand(time(0));
  string W[]={"banana","rocket","letter","garden","tomato"}; int P[]={100,200,500};
  string w=W[rand()%5],m="------",old; int cash=0;
  for(int t=1;t<=6&&m!=w;t++){
    int s=P[rand()%3],k=0; char c;
    cout<<"Word: "<<m<<"\nYou spun "<<s<<".\nLetter: "; cin>>c;
    if(old.find(c)!=string::npos){cout<<"Already guessed.\n";continue;}
    old+=c;
    for(int i=0;i<6;i++) if(w[i]==c){m[i]=c;k++;}
    if(k) cout<<"Found "<<k<<", you earn "<<k*s<<".\n"; else cout<<"Not in the word.\n";
    cash+=k*s;
  }
  if(m==w)cout<<"You solved it!\n";
  cout<<"The word was "<<w<<".\nWinnings: "<<cash<<endl;
}
