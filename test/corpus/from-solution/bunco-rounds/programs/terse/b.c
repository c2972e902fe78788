#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main(){
 int n,r,T=0,k=0;
 srand(time(0));
 printf("rounds: ");scanf("%d",&n);
 for(r=1;r<=n;r++){
  int s=0,p;
  printf("round %d\n",r);
  do{
   int f[7]={0},x=0;
   for(int i=0;i<3;i++){x=1+rand()%6;f[x]++;printf("%d ",x);}
   p=f[r]==3?21:f[x]==3?5:f[r];
   printf("= %d pts%s\n",p,p==21?" bunco":"");
   s+=p;k++;
  }while(p);
  printf("subtotal %d\n",s);T+=s;
 }
 printf("total %d\nrolls %d\n",T,k);
}
