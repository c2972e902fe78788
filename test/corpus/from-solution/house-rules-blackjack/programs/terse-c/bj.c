#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int cards[]={11,2,3,4,5,6,7,8,9,10,10,10,10};
int sum(int h[],int n){
  int i,s=0,a=0;
  for(i=0;i<n;i++){s+=h[i]; if(h[i]==11)a++;}
  while(s>21&&a>0){s-=10;a--;}
  return s;
}
void show(char *who,int h[],int n){
  printf("%s:",who);
  for(int i=0;i<n;i++)printf(" %d",h[i]);
  printf("\t(total %d)\n",sum(h,n));
}
int main(){
  int p[30],d[30],np,nd,x,y;
  char c;
  srand(time(NULL));
  start:
  for(x=0;x<2;x++){p[x]=cards[rand()%13];d[x]=cards[rand()%13];}
  np=nd=2;
  show("PLAYER",p,np);
  printf("DEALER: %d X\n",d[0]);
  while(sum(p,np)<21){
    printf("hit(y/n)");
    scanf(" %c",&c);
    if(c!='y')break;
    p[np++]=cards[rand()%13];
    show("PLAYER",p,np);
  }
  x=sum(p,np);
  while(x<=21&&sum(d,nd)<17)d[nd++]=cards[rand()%13];
  y=sum(d,nd);
  printf("--final--\n");
  show("PLAYER",p,np);
  show("DEALER",d,nd);
  if(x>21)printf("DEALER WINS\n");
  else if(y>21||x>y)printf("PLAYER WINS\n");
  else if(x==y)printf("DRAW\n");
  else printf("DEALER WINS\n");
  printf("again(y/n)");
  if(scanf(" %c",&c)==1&&c=='y')goto start;
  return 0;
}
