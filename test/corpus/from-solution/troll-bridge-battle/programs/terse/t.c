#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main(){
  int h=30,t=25,p=2,n=0,c,d;
  srand(time(0));
  for(;;){
    printf("you %d troll %d potions %d\n1=attack 2=potion 3=run: ",h,t,p);
    if(scanf("%d",&c)!=1) return 1;
    if(c<1||c>3){puts("invalid");continue;}
    if(c==2&&!p){puts("no potions");continue;}
    n++;
    if(c==1){
      if(rand()%4){d=rand()%6+5;t-=d;printf("hit for %d\n",d);}
      else puts("miss");
    }
    if(c==2){p--;h+=8;if(h>30)h=30;puts("drank potion");}
    if(c==3){
      if(rand()%3==0){puts("escaped");break;}
      puts("run failed");
    }
    if(t<1){puts("you won");break;}
    d=rand()%6+3;h-=d;
    printf("troll hits for %d\n",d);
    if(h<1){puts("you lost");break;}
  }
  printf("%d turns\n",n);
}
