#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int d[5],n;
int take(int v){ for(int i=0;i<n;i++) if(d[i]==v){ d[i]=d[n-1]; n--; return 1; } return 0; }
int main(void){
 char b[9]="y"; int t=0,m=0;
 srand(time(0));
 while(b[0]=='y'){
  n=5;
  for(int r=0;r<3&&n>2;r++){
   printf("dice: ");
   for(int i=0;i<n;i++){ d[i]=1+rand()%6; printf(i?",%d":"%d",d[i]); }
   puts("");
   if(n==5) take(6);
   if(n==4) take(5);
   if(n==3) take(4);
   if(n>2) printf("no %s yet\n",n==5?"ship":n==4?"captain":"crew");
  }
  int s=n==2?d[0]+d[1]:0;
  t+=s; if(s>m)m=s;
  printf("cargo %d\nagain? ",s);
  scanf("%8s",b);
 }
 printf("total %d best %d\n",t,m);
}
