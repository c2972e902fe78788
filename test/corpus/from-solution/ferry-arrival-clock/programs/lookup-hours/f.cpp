#include <iostream>
#include <cstdio>
using namespace std;
int face[24]={12,1,2,3,4,5,6,7,8,9,10,11,12,1,2,3,4,5,6,7,8,9,10,11};
int main(){
  int a,b,c; bool bad;
  do{
    cout<<"start h m: "; cin>>a>>b;
    bad=(a<0 or a>23 or b<0 or b>59);
    if(bad) cout<<"bad time"<<endl;
  }while(bad);
  cout<<"length: "; cin>>c;
  int s=a*60+b+c;
  int H=(s/60)%24, M=s%60;
  printf("length %d h %d min\n",c/60,c%60);
  printf("ETA %02d:%02d / %d:%02d %s\n",H,M,face[H],M,H<12?"am":"pm");
  if(s/1440) printf("+%d day(s)\n",s/1440);
  else printf("same day\n");
}
