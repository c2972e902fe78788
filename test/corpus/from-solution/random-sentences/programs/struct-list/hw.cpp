#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;
string ART[]={"the","a","one","some"},NOUN[]={"boy","girl","dog","town","car"},VERB[]={"drove","jumped","ran","walked"},PREP[]={"to","from","over","under"};
struct Line{ string w[6];
  void make(){
    w[0]=ART[rand()%4]; w[1]=NOUN[rand()%5]; w[2]=VERB[rand()%4]; w[3]=PREP[rand()%4]; w[4]=ART[rand()%4];
    do w[5]=NOUN[rand()%5]; while(w[5]==w[1]);
    w[0][0]=toupper(w[0][0]);
  } };
int main(){
  srand(time(NULL)); Line L[6]; int n,c=0;
  cout<<"RANDOM SENTENCE GENERATOR\n\n";
  for(;;){ cout<<"Length of story in sentences: "; cin>>n; if(n>0&&n<7) break; cout<<"Must be 1 through 6!\n"; }
  for(int i=0;i<n;i++){ L[i].make(); c+=L[i].w[1]=="dog"||L[i].w[5]=="dog"; }
  for(int i=0;i<n;i++){ cout<<"["<<i+1<<"]"; for(string x:L[i].w) cout<<" "<<x; cout<<".\n"; }
  cout<<"\nThe dog appears in "<<c<<" sentence"<<(c==1?"":"s")<<".\n";
}
