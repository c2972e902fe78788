#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main(){
  int s[2]={0,0},g,p=0,t,d;
  char c;
  char *n[2]={"player","cpu"};
  srand(time(0));
  printf("goal: ");
  scanf("%d",&g);
  for(;;){
    t=0;
    for(;;){
      d=1+rand()%6;
      if(d==1){printf("%s rolls 1, turn lost\n",n[p]);t=0;break;}
      t+=d;
      printf("%s rolls %d, turn=%d\n",n[p],d,t);
      if(p==0){printf("r/h: ");scanf(" %c",&c);if(c=='h')break;}
      else if(t>14)break;
    }
    s[p]+=t;
    printf("player=%d cpu=%d\n",s[0],s[1]);
    if(s[p]>=g)break;
    p=1-p;
  }
  printf("%s wins\n",n[p]);
  return 0;
}
