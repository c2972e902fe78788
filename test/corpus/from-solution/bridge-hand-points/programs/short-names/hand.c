#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main(){
 char *rk[]={"A","K","Q","J","10","9","8","7","6","5","4","3","2"}, a;
 int d[52],i,n,hcp,top=0;
 srand(time(0));
 do{
  for(i=0;i<52;i++)d[i]=i;
  printf("cards to deal: "); scanf("%d",&n);
  hcp=0;
  printf("hand:");
  for(i=0;i<n;i++){
   int j=i+rand()%(52-i),c=d[j]; d[j]=d[i];
   printf(" %s%c",rk[c/4],"SHDC"[c%4]);
   if(c/4<4)hcp+=4-c/4;
  }
  printf("\n%d points - %s\n",hcp,hcp<10?"pass":"open");
  if(hcp>top)top=hcp;
  printf("again? "); scanf(" %c",&a);
 }while(a=='y');
 printf("best was %d\n",top);
}
