#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main(){
  char *n[]={"scissors","rock","paper"};
  int p,c,a=0,b=0;
  srand(time(0));
  while(a<3&&b<3){
    printf("move (0 scissors, 1 rock, 2 paper): ");
    scanf("%d",&p);
    if(p<0||p>2){printf("bad input\n");continue;}
    c=rand()%3;
    printf("cpu: %s, you: %s -> ",n[c],n[p]);
    if(p==c)printf("tie\n");
    else if((p-c+3)%3==1){printf("win\n");a++;}
    else{printf("lose\n");b++;}
    printf("score %d-%d\n",a,b);
  }
  printf(a==3?"match goes to you\n":"match goes to cpu\n");
  return 0;
}
