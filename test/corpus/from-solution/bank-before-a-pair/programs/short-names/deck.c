#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main(){
  char *R[]={"A","2","3","4","5","6","7","8","9","10","J","Q","K"},c;
  int d[52],i,j,t,top=0,bank=0,pot;
  srand(time(NULL));
  for(i=0;i<52;i++) d[i]=i;
  for(i=51;i>0;i--){ j=rand()%(i+1); t=d[i]; d[i]=d[j]; d[j]=t; }
  for(i=0;i<3;i++){
    int have[13]={0};
    pot=0;
    printf("-- round %d of 3 --\n",i+1);
    do{
      t=d[top]%13;
      printf("you got %s%c\n",R[t],"CDHS"[d[top]/13]);
      top++;
      if(have[t]){ printf("BUST\n"); pot=0; break; }
      have[t]=1;
      if(t>9) pot+=10; else pot+=t+1;
      printf("pot is %d, d or b: ",pot);
      scanf(" %c",&c);
    }while(c=='d'||c=='D');
    bank+=pot;
    printf("bank = %d\n",bank);
  }
  if(bank<40) printf("not enough, you lost\n"); else printf("winner!\n");
  return 0;
}
