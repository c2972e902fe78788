#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main(){
 char *rk[]={"A","2","3","4","5","6","7","8","9","10","J","Q","K"};
 int d[52],n,w=0,i,k; char g;
 srand(time(NULL));
 printf("rounds: "); scanf("%d",&n);
 for(k=0;k<n;k++){
  int s=0;
  for(i=0;i<52;i++) d[i]=i;
  printf("h or l: "); scanf(" %c",&g);
  for(i=0;i<4;i++){
   int j=i+rand()%(52-i),t=d[i]; d[i]=d[j]; d[j]=t;
   printf("%s%c ",rk[d[i]/4],"SHDC"[d[i]%4]);
   s+=d[i]/4+1;
  }
  printf("= %d\n",s);
  if((s>28)==(g=='h')){ puts("correct"); w++; } else puts("nope");
 }
 printf("%d/%d correct\n",w,n);
 return 0;
}
